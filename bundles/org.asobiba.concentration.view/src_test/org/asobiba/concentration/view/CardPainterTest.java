package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.TestTable.computer;
import static org.asobiba.concentration.view.TestTable.hurried;
import static org.asobiba.concentration.view.TestTable.person;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CardPainterTest {
    private final TestTable duel = new TestTable("abcabc", person(""), computer(4));

    private int millisFlat(String face) {
        int flat = 0;
        for (int millis = 0; millis < 2_000; millis += 10) {
            flat += duel.frame().showsFlat(face) ? 10 : 0;
            duel.after(10);
        }
        return flat;
    }

    @Test
    void aCardTurnsInAQuarterOfASecond() {
        assertThat(duel.pick(0).after(100).frame().keys()).doesNotContain("PLUM");
        assertThat(duel.after(100).frame().stampsOf("PLUM")).singleElement().matches(stamp -> !stamp.flat());
        assertThat(duel.after(50).frame().showsFlat("PLUM")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMismatchLiesFlatForAsLongAsTheRulesKeepItOpen(boolean reducedMotion) {
        duel.still = reducedMotion;
        duel.pick(0).after(1_000).pick(1);
        assertThat(millisFlat("FUJI")).isBetween(500, 520);
        assertThat(duel.frame().keys()).containsOnly("BACK");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMatchIsSeenBeforeItLeaves(boolean reducedMotion) {
        duel.still = reducedMotion;
        duel.pick(0, 3);
        assertThat(millisFlat("PLUM")).isGreaterThanOrEqualTo(500);
        assertThat(duel.frame().keys()).containsExactly("GAP", "BACK", "BACK", "GAP", "BACK", "BACK");
    }

    @Test
    void takenCardsFlyToTheirOwner() {
        duel.pick(0, 1).after(500).pick(2, 5).after(1_190);
        assertThat(duel.frame().stampsOf("MOON").get(0).centre().distanceTo(duel.cardAnchor(1)))
                .isLessThan(5);
    }

    @Test
    void aComputersCardBearsItsTokenBeforeTheFaceShows() {
        duel.pick(0, 1).after(2_000).pick(2);
        assertThat(duel.frame().keys()).containsOnly("BACK", "SECOND");
    }

    @Test
    void aCardPickedAgainWhileItLingersStaysOpen() {
        duel.pick(0, 1).after(600).pick(1);
        assertThat(millisFlat("FUJI")).isEqualTo(2_000);
    }

    @Test
    void aloneAMismatchClosesAsTheNextCardOpens() {
        TestTable solo = new TestTable("abcabc", person(""));
        assertThat(solo.pick(0, 1).after(1_000).pick(2).after(250).frame().keys())
                .containsExactly("BACK", "BACK", "MOON", "BACK", "BACK", "BACK");
    }

    @Test
    void aFinishedBoardShowsEveryCardWithItsOwnersToken() {
        duel.pick(0, 3, 1, 2).after(500).pick(1, 4, 2, 5).after(3_000);
        assertThat(String.join(" ", duel.frame().keys()))
                .isEqualTo("PLUM FIRST FUJI SECOND MOON SECOND PLUM FIRST FUJI SECOND MOON SECOND");
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 0"})
    void aDesertedGamePausesUnlessItIsARecording(boolean replay, int pauses) {
        TestTable party = new TestTable("abab", hurried(""), hurried(""));
        party.replay = replay;
        assertThat(party.after(19_950).pauses).isZero();
        assertThat(party.after(50).pauses).isEqualTo(pauses);
    }
}
