package org.asobiba.core;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * A game, as a plug-in's preferences bundle offers it to the platform: a Declarative Services component with this
 * interface. It turns options into rules and players, and needs no display.
 *
 * <p>Its {@link #messages()} hold these keys. All but the first three may be shared among games by leaving off "ID.".
 *
 * <ul>
 *   <li>{@code ID.name}, {@code ID.summary} (a few words for its tile) and {@code ID.score} (as in "{0} turns")
 *   <li>{@code ID.level.KEY} and {@code ID.section.KEY}
 *   <li>{@code ID.option.KEY}, and if it needs explaining {@code ID.option.KEY.hint}
 *   <li>{@code ID.choice.VALUE}, or {@code ID.option.KEY.VALUE} where one option words the value differently
 *   <li>for a number, if wanted: {@code ID.option.KEY.unit} (as in "{0} cards"), {@code ID.option.KEY.off} for 0 (as in
 *       "No limit"), and {@code ID.option.KEY.NUMBER} for one other value. A time is shown in seconds without these.
 * </ul>
 *
 * @param <M> a move
 * @param <V> the view
 * @param <E> an event
 */
public interface Game<M, V, E> {
    /** Its name in commands and files, for ever: up to 40 lower-case letters, digits and hyphens. */
    String id();

    /** Its options and levels. */
    OptionSheet sheet();

    /**
     * Its rules under these options.
     *
     * @throws org.asobiba.core.option.BadOption if the values, each within its range, do not go together
     */
    Rules<?, M, V, E> rules(Options options);

    /** Its name and labels. */
    default Messages messages() {
        return Messages.beside(getClass());
    }

    /** Who sits in each seat. */
    default List<Player> players(Options options) {
        return List.of(Player.PERSON);
    }

    /** The bots that it adds to {@code random} and {@code idle}, as a person is told of them: {@code memory:N}. */
    default List<String> botNames() {
        return List.of();
    }

    /** A new bot for a seat, or nothing if the name is not one of its own. */
    default Optional<Bot<M, V, E>> bot(String name, int seat, Options options, Dice dice) {
        return Optional.empty();
    }

    /** The pace of a simulated player that names none. {@link Pace.Every} marks a real-time game. */
    default Pace pace(Options options) {
        return new Pace.AfterPause(Duration.ofMillis(500));
    }

    /** The options changed to seat this many simulated players, in a game where that number is an option. */
    default Options seating(int players, Options options) {
        return options;
    }

    /**
     * Whether its {@link Standing} has scores. If not, it needs no label {@code ID.score}, and its statistics tell of wins,
     * draws and losses, and of no best.
     */
    default boolean hasScore() {
        return true;
    }

    /** Whether the best score is the lowest, as with turns taken. */
    default boolean lowScoreIsBest() {
        return false;
    }

    /** A score in words. */
    default Text describeScore(int score, Options options) {
        return hasScore()
                ? messages().text(id() + ".score", score)
                : Messages.beside(Game.class).text("points", score);
    }

    /** Raised when a release adds a move or a deal that earlier ones cannot read. Older saves must still replay. */
    default int revision() {
        return 1;
    }

    /** Its place on Home and in menus. Lower comes first, and equal places go by id. */
    default int place() {
        return 1000;
    }

    /**
     * The stars, from 0 to 3, that a finished game gives at a level. The levels are the steps of its ladder, and two stars
     * lead on to the next.
     *
     * @param score the seat's {@link Standing#score}
     */
    default int stars(String level, int score, boolean won) {
        return won ? 3 : 1;
    }

    /** What can be chosen from pictures before a game, beside the players and the level. */
    default List<Picker> pickers(Options options) {
        return Lineups.pickers(this, options);
    }

    /** The computer players that can take a seat, weakest first. Each is shown as a character. */
    default List<Player.Computer> opponents(Options options) {
        return Lineups.opponents(this, options);
    }

    /**
     * The reverse of {@link #players}: the options changed so that these sit in the seats, if they can. By default every
     * level is tried with every choice and toggle in the role {@link Option.Role#SETUP}.
     */
    default Optional<Options> withPlayers(List<Player> players, Options options) {
        return Lineups.search(this, players, options);
    }

    /**
     * The handicaps that belong to whoever sits in a seat, such as their time limit, in the same order for every seat. A
     * person's own values are those of seat 0 in their preferences, and follow them to any seat.
     */
    default List<Option<?>> seatOptions(int seat) {
        return List.of();
    }

    /** What prepares a new game under these options, if anything has to. */
    default Optional<Dealer> dealer(Options options) {
        return Optional.empty();
    }

    /** What keeps a record for each person beyond their results, if anything does. */
    default Optional<Tracker<E>> tracker() {
        return Optional.empty();
    }

    /** What a command that sets an option clears first, where a stored value of another would otherwise win over it. */
    default Preset clearedBy(String optionKey) {
        return Preset.NONE;
    }
}
