package org.asobiba.reversi.study;

import static org.asobiba.reversi.study.Studies.path;
import static org.asobiba.reversi.study.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.records.MovePath;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.Termination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StudyTest {
    @Test
    void steppingFollowsTheLineOnTheBoardAndStopsAtItsEnds() {
        Study study = study("f5d6c3d3", "f5f6e6").step(-1);

        assertThat(study.step(10).at()).hasToString("f5f6e6");
        assertThat(study.step(-10).at()).isEqualTo(MovePath.ROOT);
        assertThat(study.step(-1).step(10).at())
                .as("from the fork, the main line")
                .hasToString("f5d6c3d3");
    }

    @Test
    void alternativesGoRoundAndTheMainLineIsRegainedAtTheFork() {
        Study study = study("f5d6c3", "f5f6e6", "f5f4");

        assertThat(study.alternative(1).at()).hasToString("f5d6");
        assertThat(study.alternative(-1).at()).hasToString("f5f6");
        assertThat(study.goTo(path("f5f6e6")).backToMainLine().at()).hasToString("f5");
    }

    @Test
    void playingAMoveThatIsInTheTreeEditsNothing() {
        Study opened = Study.of(study("f5d6").tree());

        assertThat(opened.play(List.of(Square.F5)).edited()).isFalse();
        assertThat(opened.play(List.of(Square.E6)).edited()).isTrue();
    }

    @Test
    void movesThatAreTriedAfterAResignationDoNotHideWhereItCame() {
        Study game = study("f5d6");
        Study resigned = game.edit(
                game.tree().withDetails(RecordDetails.NONE.withTermination(Optional.of(Termination.BLACK_RESIGNED))));

        Study tried = resigned.play(List.of(Square.C3)).play(List.of(Square.D3));

        assertThat(resigned.termination()).contains(Termination.BLACK_RESIGNED);
        assertThat(tried.termination()).isEmpty();
        assertThat(Stream.of(-2, -1, 0).map(back -> tried.step(back).node().comment()))
                .containsExactly("■ " + Termination.BLACK_RESIGNED.text().get(), "", "");
    }

    @Test
    void deletingAReviewedMoveCutsThePlaceAndTheReviewBack() {
        Study study = Studies.reviewed(Studies.ending()).step(4);

        Study cut = study.edit(study.tree().delete(path("f1h1b4")));

        assertThat(cut.at()).hasToString("f1h1");
        assertThat(cut.review().verdicts()).isEqualTo(study.review().verdicts().subList(0, 2));
    }

    @ParameterizedTest
    @EnumSource(Symmetry.class)
    void aTurnedStudyKeepsItsPlaceAndItsVerdicts(Symmetry symmetry) {
        Study study = Studies.reviewed(Studies.ending()).step(1);

        Study turned = study.transformed(symmetry);

        assertThat(turned.position()).isEqualTo(symmetry.apply(study.position()));
        assertThat(turned.review().verdict(turned.at()).orElseThrow().best().square())
                .isEqualTo(symmetry.apply(Square.H1));
        assertThat(turned.transformed(symmetry.inverse())).isEqualTo(study);
    }

    @ParameterizedTest
    @EnumSource(value = Symmetry.class, names = "IDENTITY", mode = EnumSource.Mode.EXCLUDE)
    void anyOrientationCanBeTurnedToBeginWithF5(Symmetry symmetry) {
        Study study = study("f5d6c3");
        Study turned = study.transformed(symmetry);

        assertThat(turned.toStandardOrientation().map(turned::transformed)).contains(study);
        assertThat(study.toStandardOrientation()).isEmpty();
    }

    @Test
    void aReviewSumsEachSidesLossesAndBelongsToItsOwnLine() {
        GameReview review = Studies.reviewed(Studies.ending()).review();
        int result = Studies.ending().tree().mainLine().end().officialLead(DiscColour.BLACK);

        assertThat(review.totalLoss(DiscColour.WHITE) - review.totalLoss(DiscColour.BLACK))
                .as("the way from a draw to the result")
                .isNegative()
                .isEqualTo(result);
        assertThat(review.leads()).hasSize(7).startsWith(0.0).endsWith((double) result);
        assertThat(review.verdict(path("h1"))).isEmpty();
    }
}
