package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.asobiba.reversi.model.board.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnTest {
    private static final String TAGS = "[Black \"Kuro\"]\n[White \"Shiro\"]\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. f5 d6 2. c3 d3 *", "1.F5\nD6 2.C3 D3 1-0",
                        "1. f5 {not\ne6} d6! 2. c3 $1 (2. c5 (2. c4) f4) 2... d3?!",
                "1. f5 d6 ; or f6\n2. c3 d3", "f5d6c3d3 0-0\nThanks for the game, see you at table b2",
                        "1. f5\u00a0d6 2. c3 d3"
            })
    void numbersRemarksAndVariationsAreNotMoves(String moves) {
        assertThat(Samples.read("Club night (A1 group), 3-1\n\n" + TAGS + moves))
                .containsExactly("f5d6c3d3");
    }

    @Test
    void tagsComeInAnyOrderAndTheFirstOfARepeatedOneCounts() {
        GameRecord game = Samples.only("""
                [white "Shiro "Ace" Neko"] [Date "2020.3.??"]
                [Date "0.0.0"]
                [Event "?"]
                [Site "Home"]
                [Black "Kuro \\"K\\""]
                1. f5
                """);
        assertThat(game.details()).isEqualTo(new RecordDetails("Kuro \"K\"", "Shiro \"Ace\" Neko", "Home", "2020-03"));
    }

    @Test
    void theResultComesFromTheMovesAndNeverFromTheTag() {
        GameRecord game = Samples.only("[Result \"0-64\"]\n" + Samples.WIPEOUT + " 0-1");
        assertThat(game.isOver()).isTrue();
        assertThat(game.end().white()).isZero();
    }

    @Test
    void gamesKeepTheirNumbersWhenOthersAreSkipped() {
        assertThat(Samples.read(TAGS + "1. f5 d6\nNext game\n" + TAGS + "1. f5 Nf6 2. c3\n"
                        + "[Variant \"Anti\"]\n1. f5\n[Variant \"10x10\"]\n1. f5\n[FEN \"8/8 b\"]\n1. f5\n"
                        + "[Round \"6\"]\n1. f5 {oh\n[Round \"7\"]\n1. f5 (d6\n[Round \"8\"]\n1. d3 *\n1. c4 e3 *"))
                .containsExactly(
                        "f5d6",
                        "Game 2 (Kuro – Shiro) is skipped. It is a game of chess, not Reversi.",
                        "Game 3 is skipped. It is an anti game, in which the fewest discs win.",
                        "Game 4 is skipped. Its board size is 10, and only 8 × 8 can be played.",
                        "Game 5 is skipped. Its starting position is missing or cannot be read.",
                        "f5 | Only the first move is read. A remark that starts with “{” is never closed.",
                        "f5 | Only the first move is read. A remark that starts with “(” is never closed.",
                        "d3",
                        "c4e3");
    }

    @Test
    void aGameWithoutMovesDoesNotSwallowTheNext() {
        String header = "[Event \"Cup\"]\n" + TAGS + "[Result \"64-0\"]\n\n";
        assertThat(Samples.read(header + header + "1. f5")).containsExactly(Samples.START_CELLS + " X", "f5");
    }

    @Test
    void variationsCommentsAndGlyphsMakeATree() {
        GameTree tree = Samples.tree(
                TAGS
                        + "{Start} 1. f5 {The usual\nstart} d6! 2. c3 $2\n({Or} 2. c5 f4 (2... b6?!) {Rose}) ; later\n2... d3 0-1 {Resigns}");
        assertThat(tree.root())
                .isEqualTo(GameTreeTest.tree("f5d6c3d3", "f5d6c5f4", "f5d6c5b6")
                        .withComment(MovePath.ROOT, "Start")
                        .withComment(GameTreeTest.path("f5"), "The usual\nstart")
                        .withGlyph(GameTreeTest.path("f5d6"), MoveGlyph.GOOD)
                        .withGlyph(GameTreeTest.path("f5d6c3"), MoveGlyph.MISTAKE)
                        .withComment(GameTreeTest.path("f5d6c3"), "later")
                        .withComment(GameTreeTest.path("f5d6c5"), "Or")
                        .withComment(GameTreeTest.path("f5d6c5f4"), "Rose")
                        .withGlyph(GameTreeTest.path("f5d6c5b6"), MoveGlyph.DUBIOUS)
                        .withComment(GameTreeTest.path("f5d6c3d3"), "Resigns")
                        .root());
    }

    @Test
    void aVariationThatRepeatsAMoveDoesNotTakeOverTheMainLine() {
        assertThat(Samples.tree("1. f5 d6 2. c3 (2. c3 f4) d3")).isEqualTo(GameTreeTest.tree("f5d6c3d3", "f5d6c3f4"));
    }

    @Test
    void aBadMoveInAVariationCostsOnlyTheRestOfIt() {
        RecordFile file = RecordReader.parse(TAGS + "1. f5 d6 2. c3 (2. c5 a1 3. e3) d3");
        assertThat(Samples.shown(file))
                .containsExactly(
                        "f5d6c3d3 | A variation is cut short. Illegal move 4: White cannot play a1, which turns over no disc.");
        assertThat(file.games().get(0).tree().root())
                .isEqualTo(GameTreeTest.tree("f5d6c3d3", "f5d6c5").root());
    }

    @Test
    void aNumberedLineIsNeverPassedOverAsProse() {
        assertThat(Samples.read(TAGS + "1. f5 d6\n2. ff gg\n3. c3"))
                .singleElement()
                .asString()
                .startsWith("f5d6 | Only the first 2 moves");
    }

    @ParameterizedTest
    @CsvSource({
        "1-0, '', WHITE_RESIGNED",
        "0-1, normal, BLACK_RESIGNED",
        "0-1, time forfeit, BLACK_OUT_OF_TIME",
        "64-0, Kuro won on time, WHITE_OUT_OF_TIME",
        "1-0, abandoned, WHITE_FORFEITED",
        "1/2-1/2, '', DRAW_AGREED",
        "33-31, '',",
        "*, '',",
        "1-0, unterminated,"
    })
    void aGameThatStopsEarlyHasTheStatedResult(String result, String how, Termination expected) {
        assertThat(Samples.only("[Result \"%s\"][Termination \"%s\"]\n1. f5 d6".formatted(result, how))
                        .details()
                        .termination())
                .isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void whatIsPastALimitIsLeftOutWithAWarning() {
        assertThat(Samples.read(TAGS + "1. f5 {" + "a".repeat(GameNode.MAX_COMMENT + 1) + "} d6"))
                .containsExactly("f5d6 | A comment is shortened to the limit of 20,000 characters.");
        String everyLine = RecordWriter.pgn(
                new GameTree(Position.START, GameTreeTest.everyLine(Position.START, 7), RecordDetails.NONE));
        assertThat(Samples.read(everyLine)).singleElement().asString().endsWith("can have 20,000 moves at most.");
    }
}
