package org.asobiba.reversi.view.study;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.asobiba.core.Background;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.EngineLevel;
import org.asobiba.reversi.engine.bots.Strategy;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.preferences.ClassicLevel;
import org.asobiba.reversi.study.StudySession;

/** The classic game's levels, as opponents in Study. */
final class TrialLevels implements StudySession.Opponent {
    private static final Messages MESSAGES = Messages.beside(TrialLevels.class);

    /** Long enough for the discs of the person's move to settle. */
    private static final Duration PACE = Duration.ofMillis(650);

    private static final Duration NAP = Duration.ofMillis(20);

    static List<String> keys() {
        return ClassicLevel.all().stream().map(ClassicLevel::key).toList();
    }

    /** Such as "Tulip". */
    static Text name(String key) {
        return level(key).name();
    }

    /** The same with its number, if it has one. */
    static Text numbered(String key) {
        return Character.isDigit(key.charAt(0)) ? MESSAGES.text("trial.numbered", Text.of(key), name(key)) : name(key);
    }

    @Override
    public Square choose(String key, Position position, Background.Task task) {
        long due = System.nanoTime() + PACE.toNanos();
        Bot.Thinking thinking = new Bot.Thinking() {
            @Override
            public boolean isCancelled() {
                return task.isCancelled();
            }

            @Override
            public void progress(double fraction) {}
        };
        Square move = Strategy.named(level(key).bot(), new Dice(due))
                .orElseThrow()
                .chooser()
                .choose(position, position.moveMask(), EngineLevel.DEFAULT_TIME, thinking)
                .orElseThrow();
        while (System.nanoTime() - due < 0 && !task.isCancelled()) {
            LockSupport.parkNanos(NAP.toNanos());
        }
        return move;
    }

    private static ClassicLevel level(String key) {
        return ClassicLevel.byKey(key).orElseThrow();
    }
}
