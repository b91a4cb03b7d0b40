package org.asobiba.core.match;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.core.Game;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.core.save.NewerVersion;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** Steps through a saved game, forward by moves or ticks and back by seeking. It never asks a bot. */
public final class Replay<M, V, E> implements Progress<M, V, E> {
    private static final Messages MESSAGES = Messages.beside(Replay.class);
    private static final int MOVES_BETWEEN_CHECKPOINTS = 64;

    private final Setup<M, V, E> setup;
    private final SavedGame saved;
    private final List<Snapshot<?, M, V, E>> checkpoints = new ArrayList<>();
    private Snapshot<?, M, V, E> snapshot;
    private int played;

    private Replay(Setup<M, V, E> setup, SavedGame saved) {
        this.setup = setup;
        this.saved = saved;
        snapshot = reading(MESSAGES.text("bad-deal"), () -> Snapshot.start(setup.rules(), saved.deal()));
        checkpoints.add(snapshot);
    }

    /** A replay at its start. Bad options and deals are a {@link BadInput} here, and bad moves when they come. */
    public static <M, V, E> Replay<M, V, E> of(Game<M, V, E> game, SavedGame saved) {
        if (saved.revision() > game.revision()) {
            throw new NewerVersion(
                    MESSAGES.text("newer-rules", new Labels(game).name(), saved.revision(), game.revision()));
        }
        Options options = OptionTexts.checked(game, optionsOf(game, saved));
        return new Replay<>(Setup.of(game, options, saved.playthrough(), saved.deal()), saved);
    }

    /** A replay at its end, which proves the whole save sound. */
    public static <M, V, E> Replay<M, V, E> finished(Game<M, V, E> game, SavedGame saved) {
        Replay<M, V, E> replay = of(game, saved);
        replay.seek(replay.steps());
        return replay;
    }

    @Override
    public Setup<M, V, E> setup() {
        return setup;
    }

    @Override
    public V view() {
        return snapshot.view();
    }

    @Override
    public Standing standing() {
        return snapshot.standing();
    }

    @Override
    public int tick() {
        return snapshot.tick();
    }

    public SavedGame saved() {
        return saved;
    }

    /** The number of steps in all: each move, and the time after the last if there was any. */
    public int steps() {
        int moves = saved.moves().size();
        int lastMoveTick = moves == 0 ? 0 : saved.moves().get(moves - 1).tick();
        return saved.lastTick() > lastMoveTick ? moves + 1 : moves;
    }

    /** The number of steps done. */
    public int step() {
        return isAtEnd() ? steps() : played;
    }

    public boolean isAtEnd() {
        return played == saved.moves().size() && tick() == saved.lastTick();
    }

    /** Whether a move comes next, rather than a tick. */
    public boolean isMoveDue() {
        return played < saved.moves().size() && nextStop() == tick();
    }

    /** Plays the move that is due, or else one tick, and gives what was seen. */
    public List<E> advance() {
        if (isAtEnd()) {
            return List.of();
        }
        advanceToward(tick() + 1);
        return snapshot.events();
    }

    /** Goes to the point after so many steps. */
    public void seek(int step) {
        int checkpoint = Math.min(step / MOVES_BETWEEN_CHECKPOINTS, checkpoints.size() - 1);
        snapshot = checkpoints.get(checkpoint);
        played = checkpoint * MOVES_BETWEEN_CHECKPOINTS;
        runTo(step, event -> {});
    }

    void runTo(int step, Consumer<E> witness) {
        while (!isAtEnd() && played < step) {
            advanceToward(nextStop());
            snapshot.events().forEach(witness);
        }
    }

    Snapshot<?, M, V, E> snapshot() {
        return snapshot;
    }

    private int nextStop() {
        return played < saved.moves().size() ? saved.moves().get(played).tick() : saved.lastTick();
    }

    private void advanceToward(int laterTick) {
        if (!isMoveDue()) {
            snapshot = snapshot.toward(laterTick);
            return;
        }
        LoggedMove logged = saved.moves().get(played);
        Text which = MESSAGES.text("bad-move", Text.of(played + 1), BadInput.excerpt(logged.move()));
        snapshot = reading(which, () -> after(logged));
        played++;
        if (played == checkpoints.size() * MOVES_BETWEEN_CHECKPOINTS) {
            checkpoints.add(snapshot);
        }
    }

    private Snapshot<?, M, V, E> after(LoggedMove logged) {
        if (logged.seat() >= setup.players().size()) {
            throw new BadInput(MESSAGES.text("no-such-seat", logged.seat() + 1));
        }
        return snapshot.after(logged.seat(), setup.rules().parse(logged.move()), reason -> {
                    throw new BadInput(reason);
                })
                .orElseThrow();
    }

    /** An option or a value that the game lacks may come from a later version of its pack, so the save is not damaged. */
    private static Options optionsOf(Game<?, ?, ?> game, SavedGame saved) {
        try {
            return OptionTexts.read(
                    game.sheet(), Options.NONE, game.sheet().migration().savedOptions(saved.options()));
        } catch (BadInput e) {
            throw new NewerVersion(e.reason());
        }
    }

    /** Runs rules on text from a file, and puts any complaint of theirs in context. */
    private static <T> T reading(Text context, Supplier<T> attempt) {
        try {
            return attempt.get();
        } catch (BadInput e) {
            throw new BadInput(Text.join(" ", List.of(context, e.reason())));
        } catch (IllegalArgumentException e) {
            throw new BadInput(context);
        }
    }
}
