package org.example.gomoku.view;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.asobiba.core.Background;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.Player;
import org.asobiba.ui.Table;
import org.example.gomoku.model.GomokuBot;
import org.example.gomoku.model.Move;
import org.example.gomoku.model.Position;
import org.example.gomoku.model.PublicState;
import org.example.gomoku.model.Stone;
import org.example.gomoku.model.Strength;
import org.example.gomoku.model.Threats;
import org.example.gomoku.preferences.Gomoku;

/** The help that a player can have: a take-back, a hint, and a warning of the computer's threats. */
final class Assistance {
    /** The strongest level that answers at once. */
    private static final Strength ADVISER = Strength.of(5);

    private final Table<Move, PublicState> table;
    /** The position for which a hint was last asked. A hint shows only while that is on the board. */
    private Optional<Position> asked = Optional.empty();

    private Optional<Background.Task> search = Optional.empty();
    private OptionalInt answer = OptionalInt.empty();

    Assistance(Table<Move, PublicState> table) {
        this.table = table;
    }

    boolean isPerson(Stone stone) {
        return table.players().get(stone.seat()) instanceof Player.Person;
    }

    /** Whether a person here and now can put down a stone. */
    boolean isPersonToMove() {
        return !table.isReplay()
                && !table.view().isOver()
                && isPerson(position().toMove());
    }

    boolean canTakeBack() {
        return table.view().canTakeBack(lastPerson());
    }

    void takeBack() {
        table.play(lastPerson().seat(), new Move.TakeBack());
    }

    void askForHint() {
        Position position = position();
        if (!isPersonToMove() || isAsked()) {
            return;
        }
        search.ifPresent(Background.Task::cancel);
        asked = Optional.of(position);
        answer = OptionalInt.empty();
        table.play(position.toMove().seat(), new Move.Hint());
        search = Optional.of(table.background()
                .start(
                        task -> new GomokuBot(ADVISER, new Dice(0)).bestCell(position, new HintThinking(task)),
                        this::showHint,
                        table::notice));
    }

    boolean isSeekingHint() {
        return isAsked() && answer.isEmpty();
    }

    OptionalInt hint() {
        return isAsked() ? answer : OptionalInt.empty();
    }

    /** Where the computer threatens to win, if the player is to be warned. */
    List<Integer> dangers() {
        boolean warns = table.option(Gomoku.WARNINGS)
                && isPersonToMove()
                && !isPerson(position().toMove().other());
        return warns ? Threats.in(position()) : List.of();
    }

    private void showHint(int cell) {
        answer = OptionalInt.of(cell);

        table.refresh();
    }

    private boolean isAsked() {
        return isPersonToMove() && asked.equals(Optional.of(position()));
    }

    /** The person who moved last. */
    private Stone lastPerson() {
        Stone last = position().toMove().other();
        return isPerson(last) ? last : last.other();
    }

    private Position position() {
        return table.view().position();
    }

    private record HintThinking(Background.Task task) implements Bot.Thinking {
        @Override
        public boolean isCancelled() {
            return task.isCancelled();
        }

        @Override
        public void progress(double fraction) {}
    }
}
