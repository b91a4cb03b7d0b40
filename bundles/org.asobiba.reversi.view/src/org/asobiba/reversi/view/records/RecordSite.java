package org.asobiba.reversi.view.records;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.function.Consumer;
import org.asobiba.core.Background;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Table;
import org.asobiba.ui.widgets.Sheet;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/**
 * The screen on which records are opened and exported.
 *
 * @param shell the parent of the dialogs
 * @param background where files are read and written
 * @param notice shows a passing message, or clears it when given {@link Text#NONE}
 */
public record RecordSite(Shell shell, Background background, Consumer<Text> notice) {
    private static final Messages MESSAGES = Messages.beside(RecordSite.class);

    /** The screen of a game. */
    public static RecordSite of(Table<?, ?> table) {
        return new RecordSite(table.shell(), table.background(), table::notice);
    }

    /** Puts something on the clipboard, and says so. */
    public void copy(Object data, Transfer kind, Text done) {
        Clipboard clipboard = new Clipboard(shell.getDisplay());
        try {
            clipboard.setContents(new Object[] {data}, new Transfer[] {kind});
            notice.accept(done);
        } finally {
            clipboard.dispose();
        }
    }

    /** Asks for a file's name, and writes it whole or not at all. It is written even if the screen is replaced meanwhile. */
    public void save(Text title, String extension, AtomicFiles.Content content) {
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText(title.get());
        dialog.setFileName("reversi-" + LocalDate.now() + "." + extension);
        dialog.setFilterExtensions("*." + extension);
        dialog.setOverwrite(true);
        dialog.openDialog()
                .map(Path::of)
                .ifPresent(file -> background.start(
                        task -> write(file, content),
                        written -> notice.accept(MESSAGES.text("exported", String.valueOf(written.getFileName()))),
                        reason -> Sheet.tell(shell, title, reason)));
    }

    private static Path write(Path file, AtomicFiles.Content content) {
        try {
            AtomicFiles.REAL.replace(file, content);
            return file;
        } catch (IOException failure) {
            throw new BadInput(MESSAGES.text("cannot-write", file, causeOf(failure)));
        }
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
