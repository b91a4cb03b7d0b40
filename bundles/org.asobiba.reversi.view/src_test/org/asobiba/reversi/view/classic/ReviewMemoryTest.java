package org.asobiba.reversi.view.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordDetails;
import org.junit.jupiter.api.Test;

class ReviewMemoryTest {
    private static final GameRecord RECORD =
            new GameRecord(Position.START, List.of(Square.F5, Square.D6), new RecordDetails("Kuro", "Shiro", "", ""));

    private final ReviewMemory memory = new ReviewMemory();
    private final ClassicFixture record = new ClassicFixture(HumanSides.BOTH, "standard f5d6");

    private ClassicController open(ClassicFixture game) {
        return new ClassicController(game.table(), memory);
    }

    private static ClassicFixture newGame() {
        ClassicFixture game = new ClassicFixture(HumanSides.BLACK, "standard");
        game.table().withVariety(1);
        return game;
    }

    @Test
    void aRecordIsKeptAndComesBackInReviewWithItsNames() {
        open(newGame()).openRecord(RECORD);
        assertThat(open(record).review()).isPresent();
        assertThat(record.table().log().isKeptForLater()).isTrue();
        assertThat(open(newGame()).review()).isEmpty();

        ClassicController back = open(record);
        assertThat(back.review()).isPresent();
        assertThat(back.nameOf(DiscColour.BLACK).in(Locale.ENGLISH)).isEqualTo("Kuro");
        back.closeReview();
        assertThat(open(record).review()).isEmpty();
    }

    @Test
    void afterARestartARecordOpensInReviewUnlessItWasPlayedOn() {
        assertThat(open(record).review()).isPresent();
        record.play("c3");
        assertThat(new ClassicController(record.table(), new ReviewMemory()).review())
                .isEmpty();
    }

    @Test
    void playingOnWithTwoPeopleIsNoReview() {
        open(newGame()).playOn(Line.of(Position.START, RECORD.moves()), HumanSides.BOTH);
        assertThat(open(record).review()).isEmpty();
        assertThat(record.table().log().isKeptForLater()).isFalse();
    }
}
