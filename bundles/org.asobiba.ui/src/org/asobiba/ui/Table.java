package org.asobiba.ui;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.asobiba.core.Background;
import org.asobiba.core.Player;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Shell;

/**
 * One game in the window, as its board sees it. Call it on the UI thread. Once the game is replaced, it does nothing.
 * The toolkit implements it, and a later release may add methods.
 *
 * @param <M> a move
 * @param <V> the view
 */
public interface Table<M, V> {
    /** The game as it stands. */
    V view();

    /** The scores, and whether the game is over. */
    Standing standing();

    /** Who sits in each seat. */
    List<Player> players();

    /** Whether this is a recording. It takes no moves, and no input reaches its board. */
    boolean isReplay();

    /** The player's best score at this level, before this game. */
    OptionalInt best();

    /** A number for choices that change only the look. It stays through a save, and tells nothing of the deal. */
    default long variety() {
        return 0;
    }

    /** The moves among which a seat can choose now, as {@link org.asobiba.core.Rules#moves} lists them. */
    default List<M> moves(int seat) {
        return List.of();
    }

    /** Plays a move. It is dropped while paused, and for a seat in which no person sits. */
    void play(int seat, M move);

    /** How much of the present tick has gone by, from 0 to 1, for motion that is smoother than the rules. */
    double tickFraction();

    /** How much of a computer's wait for its next move has gone by, from 0 to 1. */
    double readiness(int seat);

    /** How far a computer's search has come, from 0 to 1, while it searches. */
    OptionalDouble thinking(int seat);

    /** Starts a movement, and keeps frames coming until it ends. With reduced motion it is over at once. */
    Tween animate(Duration delay, Duration length);

    /** Like {@link #animate}, for a mark that must be seen for a while even with reduced motion. */
    Tween linger(Duration length);

    /** Whether the player wants no motion. Only motion that does not come from a tween has to ask. */
    boolean reducesMotion();

    /** The point at the board's edge that is nearest to a score card, in the order of {@link Describer#cards}. */
    Spot cardAnchor(int card);

    /** Puts the keyboard's cursor on a cell. */
    void moveCursor(int cell);

    /** Shows a line under the status until the next such line or the player's next move. */
    void notice(Text text);

    /** Tells screen readers of something that others can see on the board, and that is no event of the rules. */
    default void narrate(Text text) {
        notice(text);
    }

    /** Plays a sound, if sound is on. */
    void sound(Sound sound);

    /** Pauses the game. */
    void pause();

    /** Repaints the board and the side panel, after a change that came from neither input nor the rules. */
    void refresh();

    /**
     * Replaces this game with one from a given deal. It counts as practice.
     *
     * @param options values by key that differ from this game's
     */
    void startFrom(String deal, Map<String, String> options);

    /** Stores a value in the game's preferences, and starts a new game with it. */
    void startWith(String optionKey, String value);

    /** The window, as the parent of a dialog. */
    Shell shell();

    /** Like {@link #startFrom(String, Map)}, with typed keys. */
    default void startFrom(String deal, Preset changes) {
        startFrom(deal, changes.texts());
    }

    /** Like {@link #startWith(String, String)}, with a typed key. */
    default <T> void startWith(Option<T> option, T value) {
        startWith(option.key(), option.kind().write(value));
    }

    /**
     * The value of one of the game's options, so that what only changes the look need not pass through the rules. When
     * the player changes such an option, the game goes on with a fresh board.
     */
    default <T> T option(Option<T> option) {
        return options().get(option);
    }

    /** Runs slow work for this board. It is cancelled when the board goes, and a failure shows in the game's part. */
    default Background background() {
        return Widgets.background(shell());
    }

    /** The name, face and colour of whoever sits in a seat. */
    default Occupant occupant(int seat) {
        List<Tint> colours = List.of(Tint.BLUE, Tint.ORANGE, Tint.GREEN, Tint.PURPLE);
        Tint colour = colours.get(seat % colours.size());
        return new Occupant(Optional.empty(), (surface, box) -> surface.fill(Shape.oval(box), colour), colour);
    }

    /** Whether the player is a small child, who needs few words and no figures to compare with. */
    default boolean isForSmallChild() {
        return false;
    }

    /** All of this game's options. */
    default Options options() {
        return Options.NONE;
    }

    /** Like {@link #startWith(String, String)}, for several options that change together. */
    default void startWith(Preset values) {
        values.texts().forEach(this::startWith);
    }

    /** What the game's {@link org.asobiba.core.Tracker} has kept for a seat's person. A guest or a computer has no record. */
    default Optional<Map<String, String>> record(int seat) {
        return Optional.empty();
    }

    /** Plays the bytes of a WAV file, if sound is on, and ends any that is still playing. One that cannot be read is silent. */
    default void playWav(byte[] wav) {}
}
