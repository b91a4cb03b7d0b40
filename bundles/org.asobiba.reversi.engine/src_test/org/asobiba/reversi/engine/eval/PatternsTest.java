package org.asobiba.reversi.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.asobiba.reversi.engine.Games;
import org.asobiba.reversi.engine.Solver;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.junit.jupiter.api.Test;

class PatternsTest {
    @Property(tries = 100, seed = "1")
    void followingAMoveOrAPassEqualsReadingTheBoard(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int empties) {
        Position position = Games.random(seed, empties);
        Patterns before = read(position.own(), position.other());
        Patterns after = new Patterns();

        for (Square move : position.legalMoves()) {
            after.follow(before, move.index(), position.flips(move));
            assertThat(slots(after))
                    .isEqualTo(slots(
                            read(position.play(move).own(), position.play(move).other())));
        }
        before.pass();
        assertThat(slots(before)).isEqualTo(slots(read(position.other(), position.own())));
    }

    @Property(tries = 100, seed = "2")
    void aBoardIsWorthTheSameInEveryOrientation(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int empties) {
        Position position = Games.random(seed, empties);
        Weights weights = Weights.trained();

        assertThat(Symmetry.ALL.stream().map(symmetry -> weights.evaluate(symmetry.apply(position))))
                .containsOnly(weights.evaluate(position));
    }

    @Test
    void theEvaluationIsFarNearerToTheResultThanADrawIs() {
        Solver solver = new Solver();
        int errors = 0;
        int leads = 0;
        for (int seed = 0; seed < 200; seed++) {
            Position position = Games.random(seed, 10);
            int lead = solver.solve(position).lead() * Weights.DISC;
            errors += Math.abs(Weights.trained().evaluate(position) - lead);
            leads += Math.abs(lead);
        }

        assertThat(errors).isLessThan(leads * 4 / 10);
    }

    @Test
    void weightsForOtherPatternsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Weights(new byte[100_000]))
                .withMessageContaining("other patterns");
    }

    private static Patterns read(long own, long other) {
        Patterns patterns = new Patterns();
        patterns.read(own, other);
        return patterns;
    }

    private static int[] slots(Patterns patterns) {
        return IntStream.range(0, Patterns.CORNERS * Patterns.COUNT)
                .map(at -> patterns.slot(at / Patterns.CORNERS, at % Patterns.CORNERS))
                .toArray();
    }
}
