package org.asobiba.concentration.view.editor;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.asobiba.concentration.pictures.DeckFiles;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.ui.widgets.Sheet;
import org.eclipse.swt.widgets.Shell;

/** The ways into the dialogs in which decks are chosen, made and changed. Each gives the deck to play with, if any. */
public final class DeckDialogs {
    private static final Pattern PICTURE_NAME = Pattern.compile("(?is).*\\.(jpe?g|mpo|png|gif|bmp|webp|hei[cf]|avif)");
    private static final int HEAD = 512;

    private DeckDialogs() {}

    /** Shows all decks. Some may have been renamed or deleted when it returns, even if none was chosen. */
    public static Optional<DeckChoice> choose(Shell parent, DeckChoice present) {
        return new DeckDialog(parent, DeckStore.shared(), present).ask();
    }

    /** Makes a deck of files that were opened or dropped. While a small child is playing, an adult has to agree. */
    public static Optional<DeckChoice> open(Shell parent, List<Path> files) {
        if (!Sheet.askForAdult(parent)) {
            return Optional.empty();
        }
        return ImportDialog.toSave(
                        parent, DeckStore.shared(), new ImportSource.Chosen(files), EditorMessages.say("import.play"))
                .map(DeckChoice.Own::new);
    }

    /** Whether a file that is opened away from a board seems meant for a deck. Keep off the UI thread. */
    public static boolean suits(Path file) {
        return Files.isDirectory(file) || isPictureName(file) || DeckFiles.suits(file) || isDeckInside(file);
    }

    /** Mail programs add {@code .zip} to a deck file, and Anki and Quizlet call their lists {@code .txt}. */
    private static boolean isDeckInside(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".zip")) {
            return file.toFile().length() > 0 && DeckFiles.isExport(file);
        }
        if (!name.endsWith(".txt") || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD), StandardCharsets.ISO_8859_1).contains("\t");
        } catch (IOException unreadable) {
            return false;
        }
    }

    static boolean isPictureName(Path file) {
        return PICTURE_NAME.matcher(file.toString()).matches();
    }
}
