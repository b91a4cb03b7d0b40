package org.asobiba.ui;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.core.Background;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Outcome;
import org.asobiba.core.Player;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Spot;
import org.eclipse.swt.widgets.Shell;

/** A game that stands still for a picture. It takes no moves, and grants nothing that a board asks for. */
record StillTable<M, V>(V view, Standing standing, List<Player> players, Options options)
        implements Table<M, V>, Background, Background.Task {
    private static final int MOVES = 12;

    /** At the default level, after the same few random moves each time. */
    static <M, V> StillTable<M, V> of(Game<M, V, ?> game) {
        Options options = game.sheet().defaults();
        return after(game.rules(options), game.players(options), options);
    }

    private static <S, M, V, E> StillTable<M, V> after(Rules<S, M, V, E> rules, List<Player> players, Options options) {
        Dice dice = new Dice(1);
        S state = rules.start(rules.deal(dice));
        for (int turn = 0; turn < MOVES; turn++) {
            int seat = turn % players.size();
            Optional<M> move = dice.pick(rules.moves(rules.view(state), seat));
            if (move.isPresent()
                    && rules.play(state, seat, move.get()) instanceof Outcome.Step<S, E> step
                    && !rules.standing(step.state()).isOver()) {
                state = step.state();
            }
        }
        return new StillTable<>(rules.view(state), rules.standing(state), players, options);
    }

    @Override
    public boolean isReplay() {
        return true;
    }

    @Override
    public OptionalInt best() {
        return OptionalInt.empty();
    }

    @Override
    public void play(int seat, M move) {}

    @Override
    public double tickFraction() {
        return 1;
    }

    @Override
    public double readiness(int seat) {
        return 0;
    }

    @Override
    public OptionalDouble thinking(int seat) {
        return OptionalDouble.empty();
    }

    @Override
    public Tween animate(Duration delay, Duration length) {
        return Tween.DONE;
    }

    @Override
    public Tween linger(Duration length) {
        return Tween.DONE;
    }

    @Override
    public boolean reducesMotion() {
        return true;
    }

    @Override
    public Spot cardAnchor(int card) {
        return new Spot(0, 0);
    }

    @Override
    public void moveCursor(int cell) {}

    @Override
    public void notice(Text text) {}

    @Override
    public void sound(Sound sound) {}

    @Override
    public void pause() {}

    @Override
    public void refresh() {}

    @Override
    public void startFrom(String deal, Map<String, String> changes) {}

    @Override
    public void startWith(String optionKey, String value) {}

    @Override
    public Shell shell() {
        throw new UnsupportedOperationException("a tile has no window");
    }

    @Override
    public Background background() {
        return this;
    }

    @Override
    public <T> Task start(Function<Task, T> work, Consumer<T> done, Consumer<Text> refused) {
        return this;
    }

    @Override
    public void cancel() {}

    @Override
    public boolean isCancelled() {
        return true;
    }

    @Override
    public void report(Runnable news) {}
}
