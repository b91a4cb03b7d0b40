package org.asobiba.concentration.view.pictures;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.concentration.preferences.DisplayOptions;
import org.eclipse.swt.widgets.Shell;

/** The ways into the dialogs in which decks are chosen, made and changed. Each gives the deck to play with, if any. */
public final class DeckDialogs {
    private static final Pattern PICTURE_NAME = Pattern.compile("(?is).*\\.(jpe?g|mpo|png|gif|bmp|webp|hei[cf]|avif)");

    private DeckDialogs() {}

    /** Shows all decks. Some may have been renamed or deleted when it returns, even if none was chosen. */
    public static Optional<DeckChoice> choose(Shell parent, DisplayOptions display, DeckChoice present) {
        return OwnPictures.ask(parent, display, present);
    }

    /** Makes a deck of files that were opened or dropped. */
    public static Optional<DeckChoice> open(Shell parent, List<Path> files) {
        return ImportDialog.ask(parent, files, DialogMessages.say("action.play"))
                .map(DeckChoice.Own::new);
    }

    /** Whether a file that is opened away from a board seems meant for a deck. Keep off the UI thread. */
    public static boolean suits(Path file) {
        return Files.isDirectory(file) || PICTURE_NAME.matcher(file.toString()).matches();
    }
}
