package org.asobiba.reversi.model.openings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.asobiba.core.Dice;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.junit.jupiter.api.Test;

class OpeningsTest {
    private static Optional<String> idOf(String transcript) {
        return Openings.of(Position.START, OpeningFile.moves(transcript)).map(Opening::id);
    }

    @Test
    void theTigerHasItsNameInEachLanguage() {
        Text name = Openings.of(Position.START, OpeningFile.moves("f5d6c3d3c4"))
                .orElseThrow()
                .name();
        assertThat(name.in(Locale.ENGLISH)).isEqualTo("Tiger");
        assertThat(name.in(Locale.JAPANESE)).isEqualTo("虎定石");
        assertThat(name.in(Locale.forLanguageTag("ja-Hira"))).isEqualTo("とら じょうせき");
    }

    @Test
    void everyOpeningIsFoundInEachOrientationAndHasANameOfItsOwn() {
        assertThat(Openings.all()).hasSizeGreaterThanOrEqualTo(60);
        for (Opening opening : Openings.all()) {
            assertThat(Openings.byId(opening.id())).contains(opening);
            for (Symmetry symmetry : Symmetry.OF_START) {
                assertThat(Openings.of(
                                Position.START,
                                opening.moves().stream().map(symmetry::apply).toList()))
                        .contains(opening);
            }
        }
        for (String language : List.of("en", "ja", "ja-Hira")) {
            assertThat(Openings.all())
                    .map(opening -> opening.name().in(Locale.forLanguageTag(language)))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void anotherOrderOfMovesGetsTheName() {
        assertThat(idOf("f5d6c4d3c3")).contains("tiger");
        assertThat(idOf("f5f6e6d6c5")).contains("cow");
    }

    @Test
    void aGameKeepsTheLastNameThatItHad() {
        assertThat(idOf("f5")).isEmpty();
        assertThat(idOf("f5d6c3d3")).contains("perpendicular");
        assertThat(idOf("f5d6c3d3c4f4")).contains("tiger");
        assertThat(idOf("f5d6c3d3c4f4f6")).contains("stephenson");
    }

    @Test
    void theSameDiscsWithTheOtherSideToMoveHaveNoName() {
        Position tiger = Openings.byId("tiger").orElseThrow().end();
        assertThat(Openings.at(tiger.withTurn(DiscColour.BLACK))).isEmpty();
    }

    @Test
    void anOpeningIsListedAfterThoseThatLeadToIt() {
        List<Opening> all = Openings.all();
        for (Opening opening : all) {
            Openings.of(
                            Position.START,
                            opening.moves().subList(0, opening.moves().size() - 1))
                    .ifPresent(parent -> assertThat(all).containsSubsequence(parent, opening));
        }
    }

    @Test
    void balancedOpeningsAreLegalAndAllDiffer() {
        List<List<Square>> all = BalancedOpenings.all();
        assertThat(all).hasSizeGreaterThanOrEqualTo(100).allMatch(moves -> moves.size() == BalancedOpenings.LENGTH);
        assertThat(all)
                .map(moves -> Symmetry.canonical(new Opening("", moves).end()))
                .doesNotHaveDuplicates()
                .allMatch(end -> end.moveMask() != 0);
    }

    @Test
    void theDiceDecideWhichBalancedOpeningIsPlayed() {
        assertThat(BalancedOpenings.pick(new Dice(1)))
                .isEqualTo(BalancedOpenings.pick(new Dice(1)))
                .isNotEqualTo(BalancedOpenings.pick(new Dice(2)));
    }
}
