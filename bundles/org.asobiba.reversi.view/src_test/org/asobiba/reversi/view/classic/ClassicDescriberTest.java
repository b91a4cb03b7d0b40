package org.asobiba.reversi.view.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.Input;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.ScoreCard;
import org.junit.jupiter.api.Test;

class ClassicDescriberTest {
    /** Black takes White's last disc with e7. */
    static final String BLACK_WINS = "f5 d6 c3 d3 c7 d7 c2 b7 b8 d2 d1 a7 e7";

    private static ClassicFixture hanaAgainstOwl() {
        return new ClassicFixture(HumanSides.BLACK)
                .name(0, Occupant.nameOf("はな"))
                .name(1, Text.of("Owl"));
    }

    @Test
    void playersAreCalledByNameAndARecordHasThemBare() {
        ClassicFixture game = hanaAgainstOwl();
        assertThat(game.status(Locale.JAPANESE)).isEqualTo("はなさんの番です。");

        game.play("f5");
        assertThat(game.status(Locale.ENGLISH)).isEqualTo("Owl is thinking…");
        assertThat(game.describer().cards(game.table.view()))
                .extracting(ScoreCard::isActive)
                .containsExactly(false, true);
        assertThat(game.details()).containsExactly("Black · Waiting", "White · Thinking");

        game.play("d6");
        assertThat(game.status(Locale.ENGLISH)).isEqualTo("Owl played d6. はな’s turn.");
        Locale before = Locale.getDefault(Locale.Category.DISPLAY);
        try {
            Locale.setDefault(Locale.Category.DISPLAY, Locale.JAPANESE);
            assertThat(game.describer().controller().record().details())
                    .extracting(RecordDetails::black, RecordDetails::white)
                    .containsExactly("はな", "Owl");
        } finally {
            Locale.setDefault(Locale.Category.DISPLAY, before);
        }
    }

    @Test
    void someoneWithNoNameIsYouButNotInAReplay() {
        ClassicFixture game = new ClassicFixture(HumanSides.BLACK);
        assertThat(game.status(Locale.ENGLISH)).isEqualTo("Your turn.");

        game.play("hint").table.asReplay(true);
        assertThat(game.status(Locale.ENGLISH)).isEqualTo("Black’s turn.");
    }

    @Test
    void aLossGetsKindWordsAndOfTwoPeopleTheWinnerIsNamed() {
        assertThat(new ClassicFixture(HumanSides.WHITE).play(BLACK_WINS).headline(Locale.ENGLISH))
                .contains("Nice try!");
        assertThat(new ClassicFixture(HumanSides.BOTH)
                        .name(0, Occupant.nameOf("はな"))
                        .play(BLACK_WINS)
                        .headline(Locale.JAPANESE))
                .contains("はなさんの勝ち！");
    }

    @Test
    void aSmallChildIsGivenNoSquareNamesFiguresOrStudy() {
        ClassicFixture game = hanaAgainstOwl();
        game.table.forSmallChild(true);
        assertThat(game.play("f5 d6").status(Locale.ENGLISH)).isEqualTo("はな’s turn.");
        game.play("hint").table.runBackground();
        assertThat(game.status(Locale.ENGLISH)).isEqualTo("Try the star.");
        assertThat(game.table.frame().words(Locale.ENGLISH)).isEmpty();

        game.play(BLACK_WINS.substring("f5 d6 ".length()))
                .table
                .send(new Input.Typed('s'))
                .send(new Input.Paste());
        assertThat(game.describer().summary(game.table.view()).in(Locale.ENGLISH))
                .isEmpty();
        assertThat(game.studied).isEmpty();
    }

    @Test
    void theHandPointsToALegalSquareOnlyOnAPersonsTurn() {
        ClassicFixture game = hanaAgainstOwl();
        assertThat(game.describer().demonstration(game.table.view()))
                .contains(new Gesture(List.of(Square.D3.index()), false));
        assertThat(game.play("d3").describer().demonstration(game.table.view())).isEmpty();
    }
}
