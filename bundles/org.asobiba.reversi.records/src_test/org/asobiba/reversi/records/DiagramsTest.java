package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagramsTest {
    private static final GameRecord WHOLE = Samples.only(Samples.file("numbered-grid.txt"));
    private static final GameRecord PART = Samples.randomGame(2, 0, 17, RecordDetails.NONE);

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '\'', textBlock = """
            '%d |%s| %1$d'      ! '|'   ! '  ' ! '##' ! '()'
            '%2$s'              ! ' '   ! ' .' ! ' ●' ! ' ○'
            '%d %s'             ! ' '   ! '--' ! ' X' ! ' O'
            '%2$s'              ! ','   ! ''   ! ''   ! ''
            '%2$s;'             ! ';'   ! ''   ! ''   ! ''
            '%d\t%s'            ! '\t'  ! ''   ! 'B'  ! 'W'
            '| %d | %s |'       ! ' | ' ! ''   ! '⚫' ! '⚪'
            '│%2$s│%n├──┼──┤'   ! '│'   ! '　' ! '●'  ! '○'
            '|%2$s|%n+--+--+'   ! '|'   ! '  ' ! '  ' ! '  '
            """)
    void aNumberedDiagramIsAGameHoweverItIsRuled(
            String row, String separator, String empty, String black, String white) {
        for (GameRecord game : List.of(WHOLE, PART)) {
            assertThat(Samples.only(WrittenForm.numbered(game, row, separator, empty, black, white)))
                    .isEqualTo(game);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"%2$s", "%d %s", "%d %s %1$d"})
    void theCentreMayBeLeftBlank(String row) {
        assertThat(Samples.only(WrittenForm.numbered(WHOLE, row, " ", "", "  ", "  ")))
                .isEqualTo(WHOLE);
    }

    @Test
    void aLaterDiagramStartsFromItsDiscsAndItsLowestNumber() {
        GameRecord rest = new GameRecord(
                new GameRecord(Position.START, WHOLE.moves().subList(0, 31), RecordDetails.NONE).end(),
                WHOLE.moves().subList(31, 60),
                RecordDetails.NONE);
        String diagram = Pattern.compile("\\d+")
                .matcher(WrittenForm.numbered(rest, "%2$s", " ", ".", "X", "O"))
                .replaceAll(number -> Integer.toString(Integer.parseInt(number.group()) + 31));
        assertThat(Samples.only(diagram)).isEqualTo(rest);
    }

    @Test
    void aMisprintKeepsTheMovesBeforeIt() {
        String grid = Samples.file("numbered-grid.txt");
        assertThat(Samples.read(grid.replace("| 4|", "|61|")))
                .containsExactly("f5f6d3 | Only the first 3 moves are read. The diagram has no move 4.");
        assertThat(Samples.read(grid.replace("|44|", "| 4|")))
                .singleElement()
                .asString()
                .endsWith("The diagram has move 4 on more than one square.");
    }

    @Test
    void edaxPrintsTheGameBesideThePosition() {
        assertThat(Samples.read("""
                  A B C D E F G H            BLACK            A  B  C  D  E  F  G  H
                1 - - - - - - - - 1         0:02.100       1 |  |  |  |  |  |  |  |  | 1
                2 - - - - - - - - 2    3 discs   5 moves   2 |  |  |  |  |  |  |  |  | 2
                3 - - . - - - - - 3                        3 |  |  |  |  |  |  |  |  | 3
                4 - - . O * - - - 4  ply  3 (58 empties)   4 |  |  |  |()|##|  |  |  | 4
                5 - - . O * * - - 5    Black's turn (*)    5 |  |  |  |##|()| 1|  |  | 5
                6 - - . O - - - - 6                        6 |  |  |  | 2|  |  |  |  | 6
                7 - - . - - - - - 7    3 discs   4 moves   7 |  |  |  |  |  |  |  |  | 7
                8 - - - - - - - - 8         0:00.000       8 |  |  |  |  |  |  |  |  | 8
                  A B C D E F G H            WHITE            A  B  C  D  E  F  G  H
                """)).containsExactly("f5d6");
    }

    @Test
    void edaxsSideToMoveStandsBesideTheSecondRow() {
        String diagram = Samples.file("edax-style-diagram.txt");
        assertThat(RecordReader.parse(diagram + diagram.replace("* to move", "O to move"))
                        .games())
                .extracting(game -> game.record().start().toMove())
                .containsExactly(DiscColour.BLACK, DiscColour.WHITE);
    }

    @Test
    void rowsAreTakenByTheirNumbersAndNeverShiftedByARule() {
        List<String> rows = PART.end().drawing().lines().toList();
        String upsideDown = IntStream.range(0, 8)
                .mapToObj(row -> (8 - row) + " " + rows.get(7 - row) + "\n")
                .collect(Collectors.joining());
        assertThat(Samples.only("--------\n" + upsideDown + "White to move").start())
                .isEqualTo(PART.end());
        assertThat(Samples.read("--------\n" + PART.end().drawing() + "White to move"))
                .containsExactly("Game 1 is skipped. Its diagram has 9 rows instead of 8.");
    }

    @Test
    void movesBelowADiagramArePlayedFromItUnlessItOnlyShowsTheirEnd() {
        Square next = PART.end().legalMoves().get(0);
        String diagram = PART.end().drawing() + "White to move\n";
        assertThat(Samples.only(diagram + next))
                .isEqualTo(new GameRecord(PART.end(), List.of(next), RecordDetails.NONE));
        assertThat(Samples.only(diagram + RecordWriter.transcript(PART))).isEqualTo(PART);
    }

    @Test
    void emptyRowsOfASpreadsheetDoNotShiftADiagram() {
        assertThat(Samples.only(
                        "Final,,,,,,,\n,,,,,,,\n" + WrittenForm.numbered(PART, "%2$s", ",", "", "", "") + ",,,,,,,\n"))
                .isEqualTo(PART);
    }
}
