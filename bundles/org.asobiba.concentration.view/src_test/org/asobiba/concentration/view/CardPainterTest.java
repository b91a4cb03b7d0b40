package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.TestTable.computer;
import static org.asobiba.concentration.view.TestTable.hurried;
import static org.asobiba.concentration.view.TestTable.person;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.asobiba.concentration.model.Reveal;
import org.asobiba.ui.draw.Spot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CardPainterTest {
    private final TestTable duel = new TestTable("abcabc", person(), computer(4));

    private int millisFlat(String face) {
        int flat = 0;
        for (int millis = 0; millis < 2_000; millis += 10) {
            flat += duel.frame().showsFlat(face) ? 10 : 0;
            duel.after(10);
        }
        return flat;
    }

    private double bottomOfCards() {
        return duel.painter.layout(duel.view(), TestTable.AREA).bounds().bottom();
    }

    @Test
    void aPileKeepsTheOrderInWhichItWasWon() {
        TestTable solo = new TestTable("abcabc", person());
        assertThat(solo.pick(2, 5, 0, 3).after(2_000).frame().keys()).endsWith("MOON", "MOON", "PLUM", "PLUM");
    }

    @Test
    void aPreviewShowsEveryFaceAndThenTurnsThemAllOver() {
        TestTable solo = new TestTable("abab", new Reveal(Duration.ofSeconds(1), false), person());
        assertThat(solo.frame().keys()).startsWith("PLUM", "FUJI", "PLUM", "FUJI");
        assertThat(solo.after(1_050).frame().stampsOf("PLUM")).hasSize(2).noneMatch(Sketch.Stamp::flat);
        assertThat(solo.after(250).frame().keys()).containsOnly("BACK", "FIRST");
    }

    @Test
    void cardsThatAreFaceUpThroughoutNeverShowABack() {
        TestTable open = new TestTable("abab", Reveal.ALWAYS, person(), computer(0)).pick(0, 1);
        for (int millis = 0; millis < 1_500; millis += 50) {
            assertThat(open.after(50).frame().keys()).contains("PLUM", "FUJI").doesNotContain("BACK");
        }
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
        assertThat(duel.frame().keys()).containsOnly("BACK", "FIRST", "SECOND");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMatchIsSeenBeforeItLeaves(boolean reducedMotion) {
        duel.still = reducedMotion;
        duel.pick(0, 3);
        assertThat(duel.after(740).frame().stampsOf("PLUM"))
                .hasSize(2)
                .allMatch(stamp -> stamp.flat() && stamp.centre().y() < bottomOfCards());
        assertThat(duel.after(1_000).frame().keys())
                .containsExactly("GAP", "BACK", "BACK", "GAP", "BACK", "BACK", "FIRST", "SECOND", "PLUM", "PLUM");
    }

    @Test
    void wonCardsFlyToAPileByTheirOwnersFace() {
        Spot landing = duel.pick(0, 1)
                .after(500)
                .pick(2, 5)
                .after(1_190)
                .frame()
                .stampsOf("MOON")
                .get(0)
                .centre();
        Sketch landed = duel.after(500).frame();
        Spot piled = landed.stampsOf("MOON").get(0).centre();
        assertThat(piled.distanceTo(landing)).isLessThan(5);
        assertThat(piled.y()).isGreaterThan(bottomOfCards());
        assertThat(piled.distanceTo(landed.stampsOf("SECOND").get(0).centre())).isLessThan(50);
    }

    @Test
    void aComputersCardBearsItsPortraitBeforeTheFaceShows() {
        duel.pick(0, 1).after(2_000).pick(2);
        assertThat(duel.frame().keys())
                .containsOnly("BACK", "FIRST", "SECOND")
                .filteredOn("SECOND"::equals)
                .hasSize(2);
    }

    @Test
    void aCardPickedAgainWhileItLingersStaysOpen() {
        duel.pick(0, 1).after(600).pick(1);
        assertThat(millisFlat("FUJI")).isEqualTo(2_000);
    }

    @Test
    void aloneAMismatchClosesAsTheNextCardOpens() {
        TestTable solo = new TestTable("abcabc", person());
        assertThat(solo.pick(0, 1).after(1_000).pick(2).after(250).frame().keys())
                .containsExactly("BACK", "BACK", "MOON", "BACK", "BACK", "BACK", "FIRST");
    }

    @Test
    void aFinishedBoardShowsEveryCardWithItsOwnersFace() {
        duel.pick(0, 3, 1, 2).after(500).pick(1, 4, 2, 5).after(3_000);
        assertThat(String.join(" ", duel.frame().keys()))
                .startsWith("PLUM FIRST FUJI SECOND MOON SECOND PLUM FIRST FUJI SECOND MOON SECOND");
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 0"})
    void aDesertedGamePausesUnlessItIsARecording(boolean replay, int pauses) {
        TestTable party = new TestTable("abab", hurried(), hurried());
        party.replay = replay;
        assertThat(party.after(19_950).pauses).isZero();
        assertThat(party.after(50).pauses).isEqualTo(pauses);
    }
}
