package org.asobiba.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Composite;

/**
 * The pieces that make a game's board. One class may be all three. If any of them throws, the part shows the error
 * and the other games go on. Its getters let a game's own tests drive it without a window.
 *
 * @param <M> a move
 * @param <V> the view
 * @param <E> an event
 */
public final class Board<M, V, E> {
    private final Painter<V, E> painter;
    private final InputMapper<M> input;
    private final Describer<V, E> describer;
    private Opening opening = Opening.AT_ONCE;
    private Optional<Extras> extras = Optional.empty();
    private Optional<Consumer<List<Path>>> fileHandler = Optional.empty();
    private Runnable closer = () -> {};
    private OptionalInt firstCell = OptionalInt.empty();

    /** A board that opens at once and has no extras. */
    public Board(Painter<V, E> painter, InputMapper<M> input, Describer<V, E> describer) {
        this.painter = painter;
        this.input = input;
        this.describer = describer;
    }

    /** Sets how play begins. */
    public Board<M, V, E> opensWith(Opening how) {
        opening = how;
        return this;
    }

    /** Starts the keyboard's cursor on a cell, such as the middle of a large board. It shows once a key is pressed. */
    public Board<M, V, E> withCursorAt(int cell) {
        firstCell = OptionalInt.of(cell);
        return this;
    }

    /** Adds controls of its own to the side panel. */
    public Board<M, V, E> withExtras(Extras controls) {
        extras = Optional.of(controls);
        return this;
    }

    /** Takes files that are dropped on it or opened, other than saves and game packs. */
    public Board<M, V, E> onFiles(Consumer<List<Path>> handler) {
        fileHandler = Optional.of(handler);
        return this;
    }

    /** Runs when the game is replaced or its part closes, to end any background work. */
    public Board<M, V, E> onClose(Runnable action) {
        closer = action;
        return this;
    }

    /** What draws it. */
    public Painter<V, E> painter() {
        return painter;
    }

    /** What turns input into moves. */
    public InputMapper<M> input() {
        return input;
    }

    /** What puts it into words. */
    public Describer<V, E> describer() {
        return describer;
    }

    /** How play begins. */
    public Opening opening() {
        return opening;
    }

    /** Where the keyboard's cursor starts, unless it stays where the last game left it. */
    public OptionalInt firstCell() {
        return firstCell;
    }

    /** Its own controls. */
    public Optional<Extras> extras() {
        return extras;
    }

    /** What takes files. */
    public Optional<Consumer<List<Path>>> fileHandler() {
        return fileHandler;
    }

    /** What runs when it goes. */
    public Runnable closer() {
        return closer;
    }

    /** How play begins. */
    public enum Opening {
        /** The board is ready for the first move. */
        AT_ONCE,
        /** A title, with the tile's picture and how to play, waits for Start. */
        TITLE,
        /** A title in the first game; then 3, 2, 1 before every start and after every pause. */
        COUNTDOWN
    }

    /** A game's own controls, in the side panel's free space. At 640 × 480 that is about 170 × 130. */
    @FunctionalInterface
    public interface Extras {
        /**
         * Makes the controls. The parent has no layout yet, and is hidden during a pause.
         *
         * @return what brings them up to date, called after every move, event and {@link Table#refresh()}
         */
        Runnable create(Composite parent);
    }
}
