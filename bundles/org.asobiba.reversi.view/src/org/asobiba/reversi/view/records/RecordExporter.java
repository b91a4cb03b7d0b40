package org.asobiba.reversi.view.records;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.RecordWriter;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.FileDialog;

/** Copies the game on the board as a transcript, or writes it as PGN, SGF or GGF. */
public record RecordExporter(RecordSite site, Supplier<GameTree> game) {
    private static final Messages MESSAGES = Messages.beside(RecordExporter.class);

    /** The ways to take the game elsewhere, for a menu. */
    public List<Widgets.Choice> choices() {
        return List.of(
                new Widgets.Choice(MESSAGES.text("copy"), false, this::copy),
                new Widgets.Choice(MESSAGES.text("export", "PGN"), false, () -> export("pgn", RecordWriter::pgn)),
                new Widgets.Choice(MESSAGES.text("export", "SGF"), false, () -> export("sgf", RecordWriter::sgf)),
                new Widgets.Choice(
                        MESSAGES.text("export", "GGF"),
                        false,
                        () -> export("ggf", tree -> RecordWriter.ggf(tree.mainLine()))));
    }

    /** Puts the transcript on the clipboard. */
    public void copy() {
        Clipboard clipboard = new Clipboard(site.shell().getDisplay());
        try {
            clipboard.setContents(
                    new Object[] {RecordWriter.transcript(game.get().mainLine())},
                    new Transfer[] {TextTransfer.getInstance()});
            site.notice().accept(MESSAGES.text("copied"));
        } finally {
            clipboard.dispose();
        }
    }

    private void export(String extension, Function<GameTree, String> format) {
        String text = format.apply(game.get());
        FileDialog dialog = new FileDialog(site.shell(), SWT.SAVE);
        dialog.setText(MESSAGES.text("export.title").get());
        dialog.setFileName("reversi-" + LocalDate.now() + "." + extension);
        dialog.setFilterExtensions("*." + extension);
        dialog.setOverwrite(true);
        dialog.openDialog().map(Path::of).ifPresent(file -> write(file, text));
    }

    /** The file is written whole or not at all, even if the board is replaced meanwhile. Only the notice is dropped then. */
    private void write(Path file, String text) {
        site.background()
                .start(
                        task -> {
                            try {
                                AtomicFiles.REAL.replace(file, AtomicFiles.Content.of(text));
                                return file;
                            } catch (IOException failure) {
                                throw new BadInput(MESSAGES.text("cannot-write", file, causeOf(failure)));
                            }
                        },
                        written -> site.notice().accept(MESSAGES.text("exported", String.valueOf(file.getFileName()))),
                        reason -> Sheet.tell(site.shell(), MESSAGES.text("export.title"), reason));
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
