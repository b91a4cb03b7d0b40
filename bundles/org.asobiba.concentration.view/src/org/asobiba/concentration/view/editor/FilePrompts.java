package org.asobiba.concentration.view.editor;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.concentration.pictures.DeckFiles;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** The ways in which files reach these dialogs: the system's file choosers, and a drop. */
final class FilePrompts {
    private static final String PICTURES = "jpg jpeg png gif bmp webp heic heif";

    private FilePrompts() {}

    static List<Path> pictures(Shell parent, boolean several) {
        return files(parent, several ? SWT.MULTI : SWT.NONE, "files.pictures", PICTURES);
    }

    static List<Path> sound(Shell parent) {
        return files(parent, SWT.NONE, "files.sound", "wav");
    }

    static List<Path> deck(Shell parent) {
        return files(parent, SWT.NONE, "files.decks", DeckFiles.EXTENSION.substring(1) + " deck h5p csv tsv txt");
    }

    static List<Path> folder(Shell parent) {
        DirectoryDialog dialog = new DirectoryDialog(parent);
        dialog.setText(EditorMessages.say("files.folder").get());
        return paths(parent, dialog.openDialog().stream());
    }

    /** The menu items that lead to files for a deck. The consumer is not called if the chooser is cancelled. */
    static List<Widgets.Choice> menu(Shell parent, Consumer<List<Path>> chosen) {
        Consumer<List<Path>> unlessCancelled = files -> {
            if (!files.isEmpty()) {
                chosen.accept(files);
            }
        };
        return List.of(
                FormRows.item("add.pictures", () -> unlessCancelled.accept(pictures(parent, true))),
                FormRows.item("add.folder", () -> unlessCancelled.accept(folder(parent))),
                FormRows.item("add.file", () -> unlessCancelled.accept(deck(parent))));
    }

    static Optional<Path> exportTarget(Shell parent, String deckName) {
        FileDialog dialog = new FileDialog(parent, SWT.SAVE);
        dialog.setText(EditorMessages.say("export.title").get());
        dialog.setFilterNames(EditorMessages.say("export.files").get());
        dialog.setFilterExtensions("*" + DeckFiles.EXTENSION);
        dialog.setFilterPath(System.getProperty("user.home"));
        dialog.setFileName(DeckFiles.fileName(deckName));
        dialog.setOverwrite(true);
        return paths(parent, dialog.openDialog().stream()).stream().findFirst();
    }

    /** The text on the clipboard, or none. */
    static String clipboard(Display display) {
        Clipboard clipboard = new Clipboard(display);
        try {
            return clipboard.getContents(TextTransfer.getInstance()) instanceof String text ? text : "";
        } finally {
            clipboard.dispose();
        }
    }

    /** Hands over files after their drop has ended. A dialog that opened during it would freeze the file manager. */
    static void acceptDrops(Control control, Consumer<List<Path>> dropped) {
        DropTarget target = new DropTarget(control, DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance());
        target.addDropListener(new Copies(names -> control.getDisplay().asyncExec(() -> {
            List<Path> files = control.isDisposed() ? List.of() : paths(control.getShell(), Stream.of(names));
            if (!files.isEmpty()) {
                dropped.accept(files);
            }
        })));
    }

    private static List<Path> files(Shell parent, int style, String kind, String extensions) {
        FileDialog dialog = new FileDialog(parent, SWT.OPEN | style);
        dialog.setText(EditorMessages.say(kind).get());
        dialog.setFilterNames(
                EditorMessages.say(kind).get(), EditorMessages.say("files.all").get());
        // GTK's patterns tell upper case from lower, and cameras write .JPG.
        String both = extensions + " " + extensions.toUpperCase(Locale.ROOT);
        dialog.setFilterExtensions("*." + both.replace(" ", ";*."), "*");
        return dialog.openDialog().isEmpty()
                ? List.of()
                : paths(
                        parent,
                        Stream.of(dialog.getFileNames()).map(name -> new File(dialog.getFilterPath(), name).getPath()));
    }

    private static List<Path> paths(Shell parent, Stream<String> names) {
        try {
            return names.map(Path::of).toList();
        } catch (InvalidPathException e) {
            Sheet.tell(parent, EditorMessages.say("decks.title"), EditorMessages.say("files.bad-name", e.getInput()));
            return List.of();
        }
    }

    /** Takes files as copies, so that a file manager never deletes the originals. */
    @NonNullByDefault({})
    private static final class Copies extends DropTargetAdapter {
        private final Consumer<String[]> dropped;

        Copies(Consumer<String[]> dropped) {
            this.dropped = dropped;
        }

        @Override
        public void dragEnter(DropTargetEvent event) {
            event.detail = DND.DROP_COPY;
        }

        @Override
        public void dragOperationChanged(DropTargetEvent event) {
            dragEnter(event);
        }

        @Override
        public void drop(DropTargetEvent event) {
            if (event.data instanceof String[] names) {
                dropped.accept(names);
            }
        }
    }
}
