package org.asobiba.reversi.engine.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;

class TablePlayerTest {
    @Test
    void choosesExactlyTheTutorialsSquaresOnEveryReferenceBoard() throws IOException {
        List<Reference> references = references();
        assertThat(references).hasSize(200);
        for (Reference reference : references) {
            Position position = reference.position();
            assertThat(TablePlayer.choices(position, position.legalMoves()))
                    .as(position.drawing())
                    .containsExactlyInAnyOrderElementsOf(reference.choices());
        }
    }

    @Test
    void picksEvenlyAmongEqualSquares() throws IOException {
        List<Reference> ties =
                references().stream().filter(each -> each.choices().size() > 1).toList();
        assertThat(ties).isNotEmpty();
        Dice dice = new Dice(4);
        for (Reference tie : ties) {
            Position position = tie.position();
            Map<Square, Long> picks = Stream.generate(() -> TablePlayer.choose(position, position.legalMoves(), dice))
                    .limit(1000L * tie.choices().size())
                    .collect(Collectors.groupingBy(Optional::orElseThrow, Collectors.counting()));
            assertThat(picks).containsOnlyKeys(tie.choices());
            // Four standard deviations or more.
            assertThat(picks.values()).allSatisfy(count -> assertThat(count).isBetween(880L, 1120L));
        }
    }

    @Test
    void keepsToTheMovesThatItIsAllowed() {
        assertThat(TablePlayer.choices(Position.START, List.of(Square.F5))).containsExactly(Square.F5);
    }

    private static List<Reference> references() throws IOException {
        try (InputStream in = TablePlayerTest.class.getResourceAsStream("table-player.tsv")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split("\t"))
                    .map(fields -> new Reference(
                            Position.of(fields[0], DiscColour.WHITE),
                            Stream.of(fields[1].split(" "))
                                    .flatMap(name -> Square.parse(name).stream())
                                    .toList()))
                    .toList();
        }
    }

    private record Reference(Position position, List<Square> choices) {}
}
