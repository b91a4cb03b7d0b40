package org.asobiba.reversi.view.records;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordWriter;
import org.asobiba.ui.Table;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.FileDialog;

/** Copies the game on the board as a transcript, or writes it as PGN or GGF. */
public record RecordExporter(Table<?, ?> table, Supplier<GameRecord> game) {
    private static final Messages MESSAGES = Messages.beside(RecordExporter.class);

    /** The ways to take the game elsewhere, for a menu. */
    public List<Widgets.Choice> choices() {
        return List.of(
                new Widgets.Choice(MESSAGES.text("copy"), false, this::copy),
                new Widgets.Choice(MESSAGES.text("export", "PGN"), false, () -> export("pgn", RecordWriter::pgn)),
                new Widgets.Choice(MESSAGES.text("export", "GGF"), false, () -> export("ggf", RecordWriter::ggf)));
    }

    /** Puts the transcript on the clipboard. */
    public void copy() {
        Clipboard clipboard = new Clipboard(table.shell().getDisplay());
        try {
            clipboard.setContents(
                    new Object[] {RecordWriter.transcript(game.get())}, new Transfer[] {TextTransfer.getInstance()});
            table.notice(MESSAGES.text("copied"));
        } finally {
            clipboard.dispose();
        }
    }

    private void export(String extension, Function<GameRecord, String> format) {
        String text = format.apply(game.get());
        FileDialog dialog = new FileDialog(table.shell(), SWT.SAVE);
        dialog.setText(MESSAGES.text("export.title").get());
        dialog.setFileName("reversi-" + LocalDate.now() + "." + extension);
        dialog.setFilterExtensions("*." + extension);
        dialog.setOverwrite(true);
        dialog.openDialog().map(Path::of).ifPresent(file -> write(file, text));
    }

    /** The file is written even if the board is replaced meanwhile. Only the notice is dropped then. */
    private void write(Path file, String text) {
        table.background()
                .start(
                        task -> {
                            try {
                                return Files.writeString(file, text);
                            } catch (IOException failure) {
                                throw new BadInput(MESSAGES.text("cannot-write", file, causeOf(failure)));
                            }
                        },
                        written -> table.notice(MESSAGES.text("exported", String.valueOf(file.getFileName()))),
                        reason -> Sheet.tell(table.shell(), MESSAGES.text("export.title"), reason));
    }

    private static Text causeOf(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return MESSAGES.text("cannot-write.denied");
        }
        return failure instanceof NoSuchFileException
                ? MESSAGES.text("cannot-write.no-folder")
                : Text.of(String.valueOf(failure.getMessage()));
    }
}
