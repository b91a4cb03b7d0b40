package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A text is read as what it is, or refused, and never as something else in silence. */
class RecognitionTest {
    private static final GameRecord GAME = Samples.gameWithPass();

    @Property(tries = 220, seed = "8")
    void everyFormIsRecognisedAndGivesTheSameMoves(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 70) int length, @ForAll WrittenForm form) {
        GameRecord game = Samples.randomGame(seed, 0, length, RecordDetails.NONE);
        assertThat(RecordReader.parse(form.of(game)).format()).isEqualTo(form.format());
        assertThat(Samples.only(form.of(game)).moves()).isEqualTo(game.moves());
    }

    @ParameterizedTest
    @EnumSource
    void aTitleAndOtherLineEndingsChangeNothing(WrittenForm form) {
        for (String ending : List.of("\r\n", "\r", "\n\n")) {
            assertThat(Samples.only(("Club night, table B2\n\n" + form.of(GAME)).replace("\n", ending))
                            .moves())
                    .isEqualTo(GAME.moves());
        }
    }

    /** Recognition is left out here, so that each reader has to be strict by itself. */
    @ParameterizedTest
    @EnumSource
    void noReaderMakesAnotherGameOfAnotherFormat(WrittenForm form) {
        List<BiConsumer<String, Entries>> readers = List.of(
                (text, entries) -> PlainTextReader.read(text, transcript -> transcript.addTo(entries)),
                (text, entries) -> PgnReader.read(text, 0, entries),
                (text, entries) -> GgfReader.read(text, 0, entries),
                (text, entries) -> SgfReader.read(text, 0, entries),
                JsonRecords::read,
                SavedGameReader::read);
        for (int reader = 0; reader < readers.size(); reader++) {
            assertThat(silentlyRead(readers.get(reader), form.of(GAME)))
                    .as("reader " + reader)
                    .allMatch(GAME.moves()::equals);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRecordInsideACommentOrANameStaysThere(WrittenForm form) {
        String other = form.of(Samples.randomGame(5, 0, 6, RecordDetails.NONE));
        GameTree tree =
                GameTree.of(GAME).withComment(MovePath.ROOT, other).withDetails(new RecordDetails(other, "", "", ""));
        assertThat(Samples.tree(RecordWriter.pgn(tree))).isEqualTo(tree);
        assertThat(Samples.tree(RecordWriter.sgf(tree))).isEqualTo(tree);
    }

    @Test
    void formatsMayFollowEachOtherInOneFile() {
        String text = Stream.of(
                        WrittenForm.TRANSCRIPT,
                        WrittenForm.GGF,
                        WrittenForm.PGN,
                        WrittenForm.SGF,
                        WrittenForm.TRANSCRIPT,
                        WrittenForm.QUEST,
                        WrittenForm.QUEST)
                .map(form -> form.of(GAME))
                .collect(Collectors.joining("\n"));
        assertThat(Samples.read(text)).hasSize(7).containsOnly(RecordWriter.transcript(GAME));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"best": "f5d6c3", "undone": ["d3"]}   | not a game from Othello Quest or Egaroucid
            {"position": {"moves": [{"m": "f5"},   | cut short or broken
            <?xml version="1.0"?><a>f5 d6 c3</a>   | Copy the moves out of it
            move 0 1 f5                            | not a
            """)
    void squaresInAnotherSyntaxAreRefused(String text, String reason) {
        assertThatThrownBy(() -> RecordReader.parse(text))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            own-save-take-back.asobiba | 4-4
            edax-export.txt            | 3-5
            opening-list.txt           | 3-3 3-3 3-3
            opening-list-silent.txt    | 3-3 3-3
            one-bad-move.txt           | 10-3
            sgf-gm2.sgf                | 6-3 Kuro – Shiro
            quest-shape.json           | 6-3 Kuro – Shiro
            egaroucid-shape.json       | 19-45 Kuro – Shiro
            numbered-grid.txt          | 19-45
            edax-style-diagram.txt     | 18-34
            sensei-shape.stxt          | 6-3 Kuro – Shiro
            resigned-with-notes.pgn    | 6-3 Kuro – Shiro
            """)
    void samplesGiveTheirDiscsAndPlayers(String name, String expected) {
        assertThat(RecordReader.parse(Samples.file(name)).games().stream()
                        .map(RecordEntry.Game::record)
                        .map(game -> (game.end().count(DiscColour.BLACK) + "-"
                                        + game.end().count(DiscColour.WHITE) + " "
                                        + game.details().players())
                                .strip())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }

    /** The moves of each game that is read with moves and without a warning. */
    private static List<List<Square>> silentlyRead(BiConsumer<String, Entries> reader, String text) {
        Entries entries = new Entries();
        try {
            reader.accept(text, entries);
            return entries.file().games().stream()
                    .filter(game -> game.warning().isEmpty())
                    .map(game -> game.record().moves())
                    .filter(moves -> !moves.isEmpty())
                    .toList();
        } catch (BadInput refused) {
            return List.of();
        }
    }
}
