package org.asobiba.reversi.records;

import static org.asobiba.reversi.records.GameTreeTest.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.asobiba.reversi.model.board.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Othello Quest, Egaroucid, Sensei and Asobiba itself save. */
class AppRecordsTest {
    private static final String QUEST = """
            {"created": "2024-05-01T10:00:00.000Z", "gtype": "%s",
             "players": [{"id": "k", "name": "Kuro", "oldR": 1512.7}, {"id": "shiro", "oldR": 900}],
             "position": {"startPos": "f5d6", "moves": [{"t": 9, "m": "C3"}, {"t": 9, "s": "%s"}]}}
            """;

    @ParameterizedTest
    @CsvSource({
        "LOSE:RESIGN, WHITE_RESIGNED",
        "LOSE:TIMEUP, WHITE_OUT_OF_TIME",
        "WIN:DISCONNECT, BLACK_FORFEITED",
        "SCORE:12,"
    })
    void aQuestGameHasItsOpeningRatingsAndEnding(String status, Termination ending) {
        assertThat(Samples.only(QUEST.formatted("reversix", status)))
                .isEqualTo(new GameRecord(
                        Position.START,
                        path("f5d6c3").moves(),
                        new RecordDetails(
                                "Kuro",
                                "shiro",
                                "",
                                "2024-05-01",
                                "",
                                "",
                                "1512",
                                "900",
                                Optional.ofNullable(ending))));
    }

    @Test
    void anArrayMayHoldQuestsOtherGames() {
        assertThat(Samples.read(
                        "[" + QUEST.formatted("go9", "x") + "," + QUEST.formatted("reversi", "x") + "] Good game!"))
                .containsExactly("Game 1 (Kuro – shiro) is skipped. It is a game of go9, not Reversi.", "f5d6c3");
    }

    @Test
    void egaroucidsGameStartsFromItsFirstBoard() {
        GameRecord game = Samples.randomGame(3, 20, 10, RecordDetails.NONE);
        assertThat(Samples.tree(WrittenForm.EGAROUCID.of(game)))
                .isEqualTo(GameTree.of(game).withComment(MovePath.ROOT, "c3 was best"));
    }

    @Test
    void egaroucidsBoardsMustAgreeWithItsMoves() {
        String json = WrittenForm.EGAROUCID.of(Samples.only("f5d6c3"));
        assertThat(Samples.read(json.replace("\"policy\":45", "\"policy\":29")))
                .containsExactly(
                        "f5d6 | Only the first 2 moves are read. The next position does not follow from a move.");
    }

    @Test
    void senseisFieldsBelongToTheMovesAboveThem() {
        String first =
                "f5d6\nRound: 3\nBlack: Ｋｕｒｏ\nWhite: 12\nTournament: Cup\nYear: 2026\nBlack disks: 0\nWhite disks: 64\nNotes: c3 next\nor c5\n";
        List<RecordEntry.Game> games = RecordReader.parse(
                        first + first.replace("f5d6", "c4").replace("Cup", "League"))
                .games();
        assertThat(games.get(0).tree())
                .isEqualTo(GameTreeTest.tree("f5d6")
                        .withComment(MovePath.ROOT, "c3 next\nor c5")
                        .withDetails(
                                new RecordDetails("Ｋｕｒｏ", "12", "Cup", "2026", "3", "", "", "", Optional.empty())));
        assertThat(games)
                .extracting(game -> game.details().event() + game.record().moves())
                .containsExactly("Cup[f5, d6]", "League[c4]");
        assertThat(Samples.only(first.replace("f5d6", "")).moves()).isEmpty();
    }

    @Test
    void peopleWriteTheFieldsAboveTheMoves() {
        assertThat(RecordReader.parse("Black: A  White: B\nf5 f6\n黒：く\n白：し\nc4 c3")
                        .games())
                .extracting(game -> game.details().players() + game.record().moves())
                .containsExactly("A – B[f5, f6]", "く – し[c4, c3]");
    }

    @Test
    void aTakeBackInASaveGoesToThePersonsTurn() {
        String save = Samples.file("own-save-take-back.asobiba");
        assertThat(Samples.read(save)).containsExactly("f5d6c3d3");
        assertThat(Samples.read(save.replace("=person", "=computer").replace("move 0 2 d3", "move 0 1 c5")))
                .containsExactly("f5d6c5");
        assertThat(Samples.read(save.replace("2 d3", "2 a1")))
                .singleElement()
                .asString()
                .startsWith("f5d6c3 | ")
                .contains("“a1”");
        assertThatThrownBy(() -> RecordReader.parse(save.replace("-classic", "-realtime")))
                .hasMessageContaining("saved game of “reversi-realtime”");
    }

    @Test
    void aSaveMayEndOnTime() {
        String save = Samples.file("own-save-take-back.asobiba")
                .replace("deal", "option clock-minutes=1\ndeal")
                .replace("end 0", "end 1200");
        assertThat(Samples.only(save).details().termination()).contains(Termination.BLACK_OUT_OF_TIME);
        assertThat(Samples.only(save.replace("end 1200", "end 1199")).details().termination())
                .isEmpty();
        assertThat(Samples.only(save.replace("deal", "option extra-minutes=1\ndeal"))
                        .details()
                        .termination())
                .isEmpty();
    }
}
