package org.asobiba.reversi.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.asobiba.reversi.engine.Games;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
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
        after.followPass(before);
        assertThat(slots(after)).isEqualTo(slots(read(position.other(), position.own())));
    }

    @Property(tries = 100, seed = "2")
    void aBoardIsWorthTheSameUpsideDownOrTurnedRound(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int empties) {
        Position position = Games.random(seed, empties);
        long own = position.own();
        long other = position.other();

        assertThat(value(Long.reverseBytes(own), Long.reverseBytes(other), empties))
                .isEqualTo(value(Long.reverse(own), Long.reverse(other), empties))
                .isEqualTo(value(own, other, empties));
    }

    @Test
    void theShippedWeightsAreUnderThreeMegabytes() throws IOException {
        try (InputStream in = WeightsFile.class.getResourceAsStream("weights.bin")) {
            assertThat(in.readAllBytes().length).isLessThan(3_000_000);
        }
    }

    @Test
    void weightsSurviveTheFileAndATruncatedOneIsRefused() throws IOException {
        Weights weights = new Weights();
        int last = Weights.STAGES - 1;
        System.arraycopy(WeightsFile.trained().table(3), 0, weights.table(last), 0, Patterns.TABLE_SIZE);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        WeightsFile.write(weights, file);

        assertThat(WeightsFile.read(new ByteArrayInputStream(file.toByteArray()))
                        .table(last))
                .isEqualTo(weights.table(last));
        assertThatIOException()
                .isThrownBy(() -> WeightsFile.read(new ByteArrayInputStream(file.toByteArray(), 0, file.size() / 2)));
    }

    private static int value(long own, long other, int empties) {
        return WeightsFile.trained().evaluate(read(own, other), Weights.stage(empties));
    }

    private static Patterns read(long own, long other) {
        Patterns patterns = new Patterns();
        patterns.read(own, other);
        return patterns;
    }

    private static int[] slots(Patterns patterns) {
        return IntStream.range(0, Patterns.COUNT).map(patterns::slot).toArray();
    }
}
