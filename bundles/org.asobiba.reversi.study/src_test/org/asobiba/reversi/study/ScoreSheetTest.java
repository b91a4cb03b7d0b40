package org.asobiba.reversi.study;

import static org.asobiba.reversi.study.Studies.path;
import static org.asobiba.reversi.study.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MovePath;
import org.junit.jupiter.api.Test;

class ScoreSheetTest {
    @Test
    void variationsAndCommentsStandUnderTheirRowAndShiftNoMove() {
        GameTree tree = study("f5d6c3d3c4f4", "f5f6e6f4e3", "f5f6c4", "f5f4")
                .tree()
                .withComment(path("f5d6c3"), "Tiger next")
                .withComment(MovePath.ROOT, "Club night");

        assertThat(drawn(new ScoreSheet(tree, 4))).isEqualTo("""
        0 Club night
        0 f5 d6 c3 d3
        1 -- f6 e6 f4
        2 -- -- c4 --
        1 e3 -- -- --
        1 -- f4 -- --
        0 Tiger next
        0 c4 f4 -- --
        """);
    }

    @Test
    void everyMoveIsFoundWhereItIsDrawn() {
        GameTree tree = study("f5d6c3d3c4f4", "f5f6e6f4e3", "f5f6c4", "e6").tree();
        ScoreSheet sheet = new ScoreSheet(tree, 2);

        assertThat(cells(sheet))
                .hasSize(tree.root().size())
                .allSatisfy(cell -> assertThat(sheet.at(sheet.rowOf(cell.path()), sheet.columnOf(cell.path())))
                        .contains(cell.path()));
        assertThat(sheet.at(sheet.rows().size(), 0)).isEmpty();
    }

    @Test
    void aSideThatMovesTwiceAfterAPassHasBothMoves() {
        ScoreSheet sheet = new ScoreSheet(study("f5d6c3d3c7d7c2b7b8d2d1a7").tree(), 4);

        assertThat(cells(sheet))
                .extracting(ScoreSheet.Cell::mover)
                .endsWith(DiscColour.WHITE, DiscColour.BLACK, DiscColour.BLACK);
    }

    private static List<ScoreSheet.Cell> cells(ScoreSheet sheet) {
        return sheet.rows().stream()
                .flatMap(row -> row instanceof ScoreSheet.Moves moves ? moves.cells().stream() : Stream.empty())
                .toList();
    }

    private static String drawn(ScoreSheet sheet) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < sheet.rows().size(); index++) {
            ScoreSheet.Row row = sheet.rows().get(index);
            text.append(row.depth());
            if (row instanceof ScoreSheet.Comment comment) {
                text.append(' ').append(comment.words());
            } else {
                for (int column = 0; column < sheet.columns(); column++) {
                    text.append(' ')
                            .append(sheet.at(index, column)
                                    .flatMap(MovePath::last)
                                    .map(Square::toString)
                                    .orElse("--"));
                }
            }
            text.append('\n');
        }
        return text.toString();
    }
}
