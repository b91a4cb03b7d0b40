package org.asobiba.reversi.study.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What people type into the search fields, and the stored list of folders. */
class LibraryInputTest {
    @ParameterizedTest
    @CsvSource({
        "2019,2019,2019",
        "2010-2019,2010,2019",
        "2019 – 2010,2010,2019",
        "２０１０～２０１９年,2010,2019",
        "2010-,2010,9999",
        "-1999,1,1999",
        "2010..2012,2010,2012"
    })
    void yearsAreReadAsPeopleWriteThem(String typed, int first, int last) {
        assertThat(YearRange.parse(typed)).isEqualTo(new YearRange(first, last));
    }

    @ParameterizedTest
    @ValueSource(strings = {"20", "-", "last year", "2010-19", "2010-2011-2012", "2010 2019", "20102019"})
    void anythingElseIsNoYear(String typed) {
        assertThatThrownBy(() -> YearRange.parse(typed))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("2010-2019");
    }

    @Test
    void typedMovesAreRefusedAtAFaultAndNeverCutShort() {
        assertThat(TypedMoves.parse("F5 d6").moves()).containsExactly(Square.F5, Square.D6);
        assertThatThrownBy(() -> TypedMoves.parse("f5d6c3a1"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a1");
        assertThatThrownBy(() -> TypedMoves.parse("f5d6c")).isInstanceOf(BadInput.class);
    }

    @Test
    void theFirstVersionOfTheFolderListIsRead() {
        assertThat(LibraryFolders.parse("\"/games/WTHOR \"\n\n# by hand\r\n C:\\棋譜 \n\"/games/WTHOR \"")
                        .paths())
                .containsExactly("/games/WTHOR ", "C:\\棋譜");
    }

    @Test
    void aFolderTooManyIsRefused() {
        LibraryFolders full = new LibraryFolders(IntStream.range(0, LibraryFolders.MAX_FOLDERS)
                .mapToObj(number -> "/" + number)
                .toList());
        assertThatThrownBy(() -> full.with(Path.of("more"))).hasMessage("The library can have at most 50 folders.");
    }

    @Test
    void randomTextIsReadOrRefusedAndAFolderListSurvivesStoring() {
        List<String> pieces =
                List.of("2019", "1", "-", "〜", " ", "\"", "#", "/", "年", "..", "\\", "end", "\0", "\u2028");
        Dice dice = new Dice(1);
        int years = 0;
        for (int round = 0; round < 3000; round++) {
            String text = Stream.generate(() -> dice.pick(pieces).orElseThrow())
                    .limit(dice.nextInt(6))
                    .collect(Collectors.joining());
            LibraryFolders folders = new LibraryFolders(List.of(text, "/other"));
            assertThat(LibraryFolders.parse(folders.write())).isEqualTo(folders);
            try {
                YearRange range = YearRange.parse(text);
                assertThat(range.first()).isLessThanOrEqualTo(range.last());
                years++;
            } catch (BadInput refused) {
                assertThat(refused).hasMessageStartingWith("Write a year");
            }
        }
        assertThat(years).isPositive();
    }

    @Test
    void aStoredLineThatIsNoPathIsAMissingFolder() {
        GameLibrary library = LibraryFixture.refreshed(GameLibrary.EMPTY, LibraryFolders.parse("\"\"\n.\n/a\0b"));
        assertThat(library.folders()).hasSize(3).noneMatch(FolderReport::found);
    }
}
