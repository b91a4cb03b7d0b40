package org.asobiba.core.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OptionMigrationTest {
    private static final Option<Integer> SECOND = Option.whole("second", 1, 1, 9);
    private static final Option<Integer> THIRD = Option.whole("third", 10, 10, 90);
    private static final OptionSheet SHEET =
            new OptionSheet(List.of(Section.of("all", THIRD)), List.of(Level.named("c")), "c");

    @Test
    void changesOfSeveralReleasesApplyInOrder() {
        OptionMigration migration = SHEET.withMigration(OptionMigration.NONE
                        .renamed("first", SECOND)
                        .renamedLevel("a", "b")
                        .replaced(SECOND, THIRD, number -> 10 * number)
                        .renamedLevel("b", "c"))
                .migration();
        assertThat(Stream.of(Map.of("first", "3"), Map.of("second", "3"), Map.of("third", "30"))
                        .map(migration::options))
                .containsOnly(Map.of("third", "30"));
        assertThat(Stream.of("a", "b", "c").map(migration::level)).containsOnly("c");
    }

    @Test
    void aValueThatTheOldOptionRefusedIsNotTakenForANewOne() {
        assertThat(OptionMigration.NONE
                        .replaced(SECOND, THIRD, number -> 10 * number)
                        .options(Map.of("second", "30")))
                .isEqualTo(Map.of("second", "30"));
    }

    @Test
    void aSheetRefusesAMigrationThatDoesNotLeadToIt() {
        OptionMigration none = OptionMigration.NONE;
        for (OptionMigration wrong : List.of(
                none.retired("third"),
                none.renamed("first", SECOND),
                none.added(SECOND, 2),
                none.renamedLevel("a", "b"),
                none.renamedLevel("c", "c"))) {
            assertThatThrownBy(() -> SHEET.withMigration(wrong)).hasMessageStartingWith("bad migration");
        }
    }
}
