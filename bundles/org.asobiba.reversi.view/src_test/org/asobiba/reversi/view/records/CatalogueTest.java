package org.asobiba.reversi.view.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.Details;
import org.asobiba.reversi.records.Entry;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
    private final Catalogue catalogue = new Catalogue(
            Text.NONE,
            new RecordFile(
                    RecordFile.Format.PGN,
                    List.of(
                            game(1, new Details("Équipe Rouge", "Blue", "Spring Open", "2003-04-05")),
                            game(2, new Details("Blue", "みどり", "Autumn Open", "2004")),
                            new Entry.Skipped(
                                    3, new Details("Blue", "Gold", "", ""), Entry.Cause.DAMAGED, Text.NONE))));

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
        assertThat(catalogue.search(query).stream().map(Entry::number).toList()).hasToString(numbers);
    }

    private static Entry game(int number, Details details) {
        return new Entry.Game(number, new GameRecord(Position.START, List.of(), details));
    }
}
