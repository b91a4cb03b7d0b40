package org.asobiba.reversi.view.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicSettings;
import org.asobiba.reversi.model.classic.ClassicStart;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.records.Termination;
import org.asobiba.reversi.school.rating.LevelRatings;
import org.asobiba.reversi.school.rating.PlayerRating;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.view.board.ReasonMarks;
import org.asobiba.reversi.view.school.practice.ClassicRating;
import org.asobiba.reversi.view.study.StudyRequest;
import org.asobiba.ui.Input;
import org.asobiba.ui.Sound;
import org.junit.jupiter.api.Test;

/** The clocks, the opening's name, hints and the way to Study. */
class ClassicScreenTest {
    @Test
    void theClocksShowOnTheBoardAndOnTheCardsAndTheLastSecondsDrain() {
        ClassicFixture game = ClassicFixture.timed(HumanSides.BLACK);
        game.table.pass(Duration.ofMillis(1950));
        assertThat(game.table.frame().words(Locale.ENGLISH)).containsExactly("0:59", "1:00");
        assertThat(game.details()).containsExactly("Black · 0:59", "White · 1:00");
        assertThat(game.describer().cards(game.table.view()).get(0).meter()).isEmpty();

        game.table.pass(Duration.ofMillis(48_050));
        assertThat(game.describer().cards(game.table.view()).get(0).meter()).hasValue(0.4);
        assertThat(game.table.log().sounds()).containsExactly(Sound.WARNING);
    }

    @Test
    void aLossOnTimeIsToldAndGoesIntoTheRecord() {
        ClassicFixture game = ClassicFixture.timed(HumanSides.BLACK).play("d3 e3 f3 c3");
        game.table.pass(Duration.ofMinutes(1));

        assertThat(game.headline(Locale.ENGLISH)).contains("Time’s up!");
        assertThat(game.status(Locale.ENGLISH)).isEqualTo("You ran out of time.");
        assertThat(game.describer().controller().record().details().termination())
                .contains(Termination.BLACK_OUT_OF_TIME);
    }

    @Test
    void ofTwoPeopleTheOneWithTimeLeftWins() {
        ClassicFixture game = ClassicFixture.timed(HumanSides.BOTH).play("d3 e3 f3 c3");
        game.table.pass(Duration.ofMinutes(1));

        assertThat(game.headline(Locale.ENGLISH)).contains("White wins!");
        assertThat(game.status(Locale.ENGLISH)).isEqualTo("Black ran out of time.");
    }

    @Test
    void theOpeningIsNamedInAnyOrientationUntilItIsTakenBack() {
        ClassicFixture game = new ClassicFixture(HumanSides.BOTH).play("c4 e3 f6 e6 f5");
        assertThat(game.table.frame().words(Locale.JAPANESE)).containsExactly("虎定石");
        assertThat(game.table.log().narrations())
                .extracting(text -> text.in(Locale.ENGLISH))
                .containsOnlyOnce("Opening: Tiger.");

        assertThat(game.play("take-back").table.frame().words(Locale.ENGLISH))
                .doesNotContain("Tiger")
                .hasSize(1);
    }

    @Test
    void aHintGivesItsReasonAndLastsForOneMove() {
        Position cornerToTake = Position.of("""
            -OX-----
            --------
            --------
            OXX-----
            --------
            OX------
            --------
            --------""", DiscColour.BLACK);
        ClassicFixture game = new ClassicFixture(new ClassicSettings(
                HumanSides.BLACK, false, new ClassicStart.Fixed(new Line(cornerToTake, List.of())), Optional.empty()));

        assertThat(game.play("hint").status(Locale.ENGLISH)).isEqualTo("Looking for a good move…");
        game.table.runBackground();
        Reason reason = game.describer().controller().reason().orElseThrow();
        Square hint = reason.line().get(0);
        assertThat(reason).isInstanceOf(Reason.Fact.class);
        assertThat(game.status(Locale.ENGLISH))
                .isEqualTo("Hint: " + reason.words().in(Locale.ENGLISH))
                .contains(hint.toString());
        assertThat(game.table.frame().sprites(ReasonMarks.class.toString()))
                .hasSize(Long.bitCount(reason.squares()))
                .isNotEmpty();

        assertThat(game.play(hint.toString()).table.frame().sprites(ReasonMarks.class.toString()))
                .isEmpty();
    }

    @Test
    void studyingAGameThatGoesOnCountsAsHelpAndAFinishedOneIsReviewed() {
        ClassicFixture going = new ClassicFixture(HumanSides.WHITE).play("f5");
        going.describer().controller().study();
        assertThat(going.table.standing().isAssisted()).isTrue();
        assertThat(going.studied)
                .containsExactly(new StudyRequest.Game(
                        going.describer().controller().record(), Set.of(DiscColour.WHITE), Optional.empty()));

        ClassicFixture over = new ClassicFixture(HumanSides.WHITE).play(ClassicDescriberTest.BLACK_WINS);
        over.table.send(new Input.Typed('s'));
        assertThat(over.table.standing().isAssisted()).isFalse();
        assertThat(((StudyRequest.Game) over.studied.get(0)).review()).contains(Duration.ofSeconds(2));
    }

    @Test
    void onlyAnEvenGameWithNoHelpAgainstTheComputerEndsWithTheNextOpponent() {
        String moves = ClassicDescriberTest.BLACK_WINS;
        assertThat(new ClassicFixture(HumanSides.BOTH).play(moves).awaitingRating)
                .isEmpty();
        assertThat(new ClassicFixture(HumanSides.BLACK).play("hint " + moves).awaitingRating)
                .isEmpty();

        ClassicFixture game = new ClassicFixture(HumanSides.BLACK).play(moves);
        PlayerRating rating =
                PlayerRating.after(List.of(new PlayerRating.RatedGame(Instant.EPOCH, 5, 1)), LevelRatings.load());
        game.awaitingRating.forEach(listener -> listener.accept(rating));

        assertThat(game.table.log().notices())
                .last()
                .extracting(text -> text.in(Locale.ENGLISH))
                .asString()
                .contains(
                        "Rating " + rating.points(),
                        ClassicRating.suggested(rating).name().in(Locale.ENGLISH));
    }

    @Test
    void aPassKeepsEachSidesMovesInItsColumn() {
        Line line = new ClassicFixture(HumanSides.BOTH)
                .play(ClassicDescriberTest.BLACK_WINS)
                .table
                .view()
                .line();
        assertThat(MoveList.cells(line))
                .extracting(text -> text.in(Locale.ENGLISH))
                .startsWith("1. f5", "2. d6")
                .endsWith("11. d1", "pass", "12. a7", "pass", "13. e7");

        Line whiteFirst = Line.of(Position.START.withTurn(DiscColour.WHITE), List.of(Square.E3));
        assertThat(MoveList.cells(whiteFirst))
                .extracting(text -> text.in(Locale.ENGLISH))
                .containsExactly("", "1. e3");
    }

    @Test
    void openingsAreFoundByNameOrByTheirFirstMoves() {
        assertThat(StartDialog.matching(""))
                .startsWith("standard", "balanced")
                .hasSize(2 + Openings.all().size());
        assertThat(StartDialog.matching("ＲＯＳＥ bill")).contains("rose-bill").doesNotContain("rose");
        assertThat(StartDialog.matching("F5 f6")).contains("cow").doesNotContain("tiger", "standard");
        assertThat(StartDialog.matching("rose")).startsWith("rose", "rose-bill");
        assertThat(StartDialog.matching("unicorn")).isEmpty();
    }
}
