package org.asobiba.reversi.view.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.ScoreCard;
import org.junit.jupiter.api.Test;

class ClassicDescriberTest {
    /** Black takes White's last disc with e7. */
    private static final String[] BLACK_WINS = "f5 d6 c3 d3 c7 d7 c2 b7 b8 d2 d1 a7 e7".split(" ");

    private static ClassicDescriber describer(ClassicFixture game) {
        return new ClassicDescriber(game.table(), new ClassicController(game.table(), new ReviewMemory()));
    }

    private static String status(ClassicFixture game, Locale locale) {
        return describer(game).status(game.board()).in(locale);
    }

    private static ClassicFixture hanaAgainstOwl() {
        ClassicFixture game = new ClassicFixture(HumanSides.BLACK, "standard");
        game.name(0, Occupant.nameOf("はな"));
        game.name(1, Text.of("Owl"));
        return game;
    }

    @Test
    void playersAreCalledByNameAndARecordHasThemBare() {
        ClassicFixture game = hanaAgainstOwl();
        assertThat(status(game, Locale.JAPANESE)).isEqualTo("はなさんの番です。");
        game.play("f5");
        assertThat(status(game, Locale.ENGLISH)).isEqualTo("Owl is thinking…");
        assertThat(describer(game).cards(game.board()))
                .extracting(ScoreCard::isActive)
                .containsExactly(false, true);
        assertThat(describer(game).cards(game.board()))
                .extracting(card -> card.detail().in(Locale.ENGLISH))
                .containsExactly("Black · Waiting", "White · Thinking");
        game.play("d6");
        assertThat(status(game, Locale.ENGLISH)).isEqualTo("Owl played d6. はな’s turn.");
        Locale before = Locale.getDefault(Locale.Category.DISPLAY);
        try {
            Locale.setDefault(Locale.Category.DISPLAY, Locale.JAPANESE);
            assertThat(describer(game).controller().record().details())
                    .extracting(RecordDetails::black, RecordDetails::white)
                    .containsExactly("はな", "Owl");
        } finally {
            Locale.setDefault(Locale.Category.DISPLAY, before);
        }
    }

    @Test
    void someoneWithNoNameIsYouButNotInAReplay() {
        ClassicFixture game = new ClassicFixture(HumanSides.BLACK, "standard");
        assertThat(status(game, Locale.ENGLISH)).isEqualTo("Your turn.");
        game.play("hint");
        game.table().asReplay(true);
        assertThat(status(game, Locale.ENGLISH)).isEqualTo("Black’s turn.");
    }

    @Test
    void aLossGetsKindWordsAndOfTwoPeopleTheWinnerIsNamed() {
        ClassicFixture lost = new ClassicFixture(HumanSides.WHITE, "standard");
        lost.play(BLACK_WINS);
        assertThat(describer(lost).headline(lost.board()).map(text -> text.in(Locale.ENGLISH)))
                .contains("Nice try!");
        ClassicFixture two = new ClassicFixture(HumanSides.BOTH, "standard");
        two.name(0, Occupant.nameOf("はな"));
        ClassicDescriber describer = describer(two);
        two.play(BLACK_WINS);
        assertThat(describer.headline(two.board()).map(text -> text.in(Locale.JAPANESE)))
                .contains("はなさんの勝ち！");
    }

    @Test
    void aSmallChildIsGivenNoSquareNamesFiguresOrReview() {
        ClassicFixture game = hanaAgainstOwl();
        game.table().forSmallChild(true);
        game.play("f5", "d6");
        assertThat(status(game, Locale.ENGLISH)).isEqualTo("はな’s turn.");
        game.play(Arrays.copyOfRange(BLACK_WINS, 2, BLACK_WINS.length));
        assertThat(describer(game).summary(game.board()).in(Locale.ENGLISH)).isEmpty();
        assertThat(describer(game).controller().review()).isEmpty();
    }

    @Test
    void theHandPointsToALegalSquareOnlyOnAPersonsTurn() {
        ClassicFixture game = hanaAgainstOwl();
        assertThat(describer(game).demonstration(game.board()))
                .contains(new Gesture(List.of(Square.D3.index()), false));
        game.play("d3");
        assertThat(describer(game).demonstration(game.board())).isEmpty();
    }

    @Test
    void inAReviewItIsNobodysTurn() {
        ClassicFixture record = new ClassicFixture(HumanSides.BOTH, "standard f5d6");
        assertThat(describer(record).cards(record.board()))
                .extracting(ScoreCard::isActive)
                .containsExactly(false, false);
    }
}
