package org.asobiba.reversi.view.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.RecordEntry;
import org.asobiba.reversi.records.RecordFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordIndexTest {
    private final RecordIndex records = new RecordIndex(
            Text.NONE,
            new RecordFile(
                    RecordFile.Format.PGN,
                    List.of(
                            game(1, new RecordDetails("Équipe Rouge", "Blue", "Spring Open", "2003-04-05")),
                            game(2, new RecordDetails("Blue", "みどり", "Autumn Open", "2004")),
                            new RecordEntry.Skipped(
                                    3,
                                    new RecordDetails("Blue", "Gold", "", ""),
                                    RecordEntry.Cause.DAMAGED,
                                    Text.NONE))));

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "''; [1, 2, 3]",
                "equipe; [1]",
                "' OPEN  blue '; [1, 2]",
                "ＧＯＬＤ; [3]",
                "みどり　2004; [2]",
                "'#3'; [3]",
                ".*; []"
            })
    void aSearchFindsTheGamesThatHoldEveryWord(String query, String numbers) {
        assertThat(records.search(query).stream().map(RecordEntry::number).toList())
                .hasToString(numbers);
    }

    private static RecordEntry game(int number, RecordDetails details) {
        return new RecordEntry.Game(
                number, new GameRecord(Position.START, List.of(), details), Optional.empty(), Optional.empty());
    }
}
