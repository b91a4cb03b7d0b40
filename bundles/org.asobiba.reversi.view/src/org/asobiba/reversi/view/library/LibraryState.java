package org.asobiba.reversi.view.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.asobiba.core.Background;
import org.asobiba.reversi.study.library.GameLibrary;
import org.asobiba.reversi.study.library.LibraryFolders;
import org.asobiba.ui.StoredText;

/** The stored folders and their games, kept up to date in the background. Use it on the UI thread. */
final class LibraryState {
    private final StoredText stored;
    private final Background background;
    private final List<Runnable> listeners = new ArrayList<>();
    private Optional<LibraryFolders> folders = Optional.empty();
    private GameLibrary library = GameLibrary.EMPTY;
    private Optional<Background.Task> refreshing = Optional.empty();
    private OptionalDouble progress = OptionalDouble.of(0);

    LibraryState(StoredText stored, Background background) {
        this.stored = stored;
        this.background = background;
        stored.read(LibraryFolders::parse, read -> use(read.orElse(LibraryFolders.NONE)));
    }

    /** Whether the list of folders has been read. Changing it before then would overwrite it. */
    boolean isReady() {
        return folders.isPresent();
    }

    LibraryFolders folders() {
        return folders.orElse(LibraryFolders.NONE);
    }

    /** The games as they were last read. */
    GameLibrary library() {
        return library;
    }

    /** The share that is done, while files are being read. */
    OptionalDouble progress() {
        return progress;
    }

    void listen(Runnable listener) {
        listeners.add(listener);
    }

    void forget(Runnable listener) {
        listeners.remove(listener);
    }

    void change(LibraryFolders wanted) {
        stored.write(wanted.write());
        use(wanted);
    }

    /** Looks for files that have come, gone or changed, unless that is under way. */
    void refresh() {
        if (folders.isEmpty() || refreshing.isPresent()) {
            return;
        }
        GameLibrary before = library;
        LibraryFolders wanted = folders.get();
        refreshing = Optional.of(background.start(
                task -> before.refreshed(
                        wanted, task::isCancelled, share -> task.report(() -> setProgress(OptionalDouble.of(share)))),
                this::finish,
                reason -> finish(before)));
    }

    private void use(LibraryFolders wanted) {
        folders = Optional.of(wanted);
        refreshing.ifPresent(Background.Task::cancel);
        refreshing = Optional.empty();
        setProgress(OptionalDouble.of(0));
        refresh();
    }

    private void finish(GameLibrary read) {
        library = read;
        refreshing = Optional.empty();
        setProgress(OptionalDouble.empty());
    }

    private void setProgress(OptionalDouble share) {
        progress = share;
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
