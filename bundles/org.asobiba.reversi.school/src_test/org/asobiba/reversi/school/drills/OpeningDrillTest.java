package org.asobiba.reversi.school.drills;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;
import org.junit.jupiter.api.Test;

/** Following a named line, and the book after it. */
class OpeningDrillTest {
    private static final Opening TIGER = Openings.byId("tiger").orElseThrow();

    private final Dice dice = new Dice(1);

    @Test
    void everyOpeningCanBeDrilledFromEachFirstMove() {
        for (Opening opening : Openings.all()) {
            for (Square first : Position.START.legalMoves()) {
                OpeningDrill drill = new OpeningDrill(opening, DiscColour.BLACK, position -> 0);
                assertThat(first.isIn(drill.expected())).isTrue();
                for (drill = drill.play(first); drill.isInLine(); ) {
                    drill = drill.play(drill.suggestion(dice).orElseThrow());
                }
                assertThat(Openings.at(drill.position())).contains(opening);
            }
        }
    }

    @Test
    void theComputerOpensAsTheLineIsWritten() {
        assertThat(new OpeningDrill(TIGER, DiscColour.WHITE, position -> 0).suggestion(dice))
                .contains(Square.F5);
    }

    @Test
    void aWrongMoveIsToldWhereItLeads() {
        OpeningDrill drill = new OpeningDrill(TIGER, DiscColour.BLACK, position -> -1L, List.of(Square.F5, Square.D6));
        assertThat(Square.in(drill.expected())).containsExactly(Square.C3);
        assertThat(drill.openingAfter(Square.C6).map(Opening::id)).contains("wild-rabbit");
        assertThat(drill.openingAfter(Square.C7)).isEmpty();
    }

    @Test
    void afterTheLineBothNamedLinesAndTheEnginesMovesAreInTheBook() {
        OpeningDrill drill = new OpeningDrill(TIGER, DiscColour.WHITE, position -> Square.G5.bit(), TIGER.moves());
        assertThat(Square.in(drill.expected())).containsExactly(Square.B3, Square.F4, Square.G5);
        assertThat(new OpeningDrill(TIGER, DiscColour.WHITE, position -> 0, TIGER.moves())
                        .play(Square.G5)
                        .suggestion(dice))
                .isEmpty();
    }

    @Test
    void theEnginesBookGoesOnAfterALineAndComesToAnEnd() {
        OpeningDrill drill = OpeningDrill.prepared(TIGER, DiscColour.BLACK);
        for (Optional<Square> next = drill.suggestion(dice); next.isPresent(); next = drill.suggestion(dice)) {
            drill = drill.play(next.get());
        }
        assertThat(drill.moves())
                .startsWith(TIGER.moves().toArray(Square[]::new))
                .hasSizeBetween(6, 45);
    }

    @Test
    void everyOpeningIsInOneFamilyWhoseBestStarsCount() {
        assertThat(Stream.of(OpeningFamily.values()).flatMap(family -> family.members().stream()))
                .containsExactlyInAnyOrderElementsOf(Openings.all());
        assertThat(Stream.of(OpeningFamily.values())
                        .filter(family -> family.head().isEmpty()))
                .containsExactly(OpeningFamily.OTHERS);
        Opening rose = Openings.byId("rose").orElseThrow();
        Map<String, String> record = new DrillProgress(Map.of("drills.rabbit", "3")).after(rose, DiscColour.WHITE, 2);
        assertThat(record).isEqualTo(Map.of("drill.rose.white", "2", "drills.rabbit", "3"));
        assertThat(new DrillProgress(record).stars(rose)).isEqualTo(2);
        assertThat(new DrillProgress(record).learnt()).isEqualTo(1);
    }
}
