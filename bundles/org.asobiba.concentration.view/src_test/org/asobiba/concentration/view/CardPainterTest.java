package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.CardRow.computer;
import static org.asobiba.concentration.view.CardRow.hurried;
import static org.asobiba.concentration.view.CardRow.person;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.asobiba.concentration.model.Reveal;
import org.asobiba.testkit.view.FakeTable;
import org.asobiba.testkit.view.RecordingSurface;
import org.asobiba.ui.draw.Spot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CardPainterTest {
    private final CardRow duel = new CardRow("abcabc", person(), computer(4));

    private int millisFlat(String face) {
        int flat = 0;
        for (int millis = 0; millis < 2_000; millis += 10) {
            flat += showsFlat(duel.frame(), face) ? 10 : 0;
            duel.after(10);
        }
        return flat;
    }

    private double bottomOfCards() {
        return duel.painter.layout(duel.view(), FakeTable.AREA).bounds().bottom();
    }

    @Test
    void aPileKeepsTheOrderInWhichItWasWon() {
        CardRow solo = new CardRow("abcabc", person());
        assertThat(solo.pick(2, 5, 0, 3).after(2_000).frame().spriteKeys()).endsWith("MOON", "MOON", "PLUM", "PLUM");
    }

    @Test
    void aPreviewShowsEveryFaceAndThenTurnsThemAllOver() {
        CardRow solo = new CardRow("abab", new Reveal(Duration.ofSeconds(1), false), person());
        assertThat(solo.frame().spriteKeys()).startsWith("PLUM", "FUJI", "PLUM", "FUJI");
        assertThat(solo.after(1_050).frame().sprites("PLUM")).hasSize(2).allMatch(RecordingSurface.Sprite::transformed);
        assertThat(solo.after(250).frame().spriteKeys()).containsOnly("BACK", "FIRST");
    }

    @Test
    void cardsThatAreFaceUpThroughoutNeverShowABack() {
        CardRow open = new CardRow("abab", Reveal.ALWAYS, person(), computer(0)).pick(0, 1);
        for (int millis = 0; millis < 1_500; millis += 50) {
            assertThat(open.after(50).frame().spriteKeys())
                    .contains("PLUM", "FUJI")
                    .doesNotContain("BACK");
        }
    }

    @Test
    void aCardTurnsInAQuarterOfASecond() {
        assertThat(duel.pick(0).after(100).frame().spriteKeys()).doesNotContain("PLUM");
        assertThat(duel.after(100).frame().sprites("PLUM")).singleElement().matches(stamp -> stamp.transformed());
        assertThat(showsFlat(duel.after(50).frame(), "PLUM")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMismatchLiesFlatForAsLongAsTheRulesKeepItOpen(boolean reducedMotion) {
        duel.table.withReducedMotion(reducedMotion);
        duel.pick(0).after(1_000).pick(1);
        assertThat(millisFlat("FUJI")).isBetween(500, 520);
        assertThat(duel.frame().spriteKeys()).containsOnly("BACK", "FIRST", "SECOND");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMatchIsSeenBeforeItLeaves(boolean reducedMotion) {
        duel.table.withReducedMotion(reducedMotion);
        duel.pick(0, 3);
        assertThat(duel.after(740).frame().sprites("PLUM"))
                .hasSize(2)
                .allMatch(stamp -> !stamp.transformed() && stamp.box().centre().y() < bottomOfCards());
        assertThat(duel.after(1_000).frame().spriteKeys())
                .containsExactly("GAP", "BACK", "BACK", "GAP", "BACK", "BACK", "FIRST", "SECOND", "PLUM", "PLUM");
    }

    @Test
    void wonCardsFlyToAPileByTheirOwnersFace() {
        Spot landing = duel.pick(0, 1)
                .after(500)
                .pick(2, 5)
                .after(1_190)
                .frame()
                .sprites("MOON")
                .get(0)
                .box()
                .centre();
        RecordingSurface landed = duel.after(500).frame();
        Spot piled = landed.sprites("MOON").get(0).box().centre();
        assertThat(piled.distanceTo(landing)).isLessThan(5);
        assertThat(piled.y()).isGreaterThan(bottomOfCards());
        assertThat(piled.distanceTo(landed.sprites("SECOND").get(0).box().centre()))
                .isLessThan(50);
    }

    @Test
    void aComputersCardBearsItsPortraitBeforeTheFaceShows() {
        duel.pick(0, 1).after(2_000).pick(2);
        assertThat(duel.frame().spriteKeys())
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
        CardRow solo = new CardRow("abcabc", person());
        assertThat(solo.pick(0, 1).after(1_000).pick(2).after(250).frame().spriteKeys())
                .containsExactly("BACK", "BACK", "MOON", "BACK", "BACK", "BACK", "FIRST");
    }

    @Test
    void aFinishedBoardShowsEveryCardWithItsOwnersFace() {
        duel.pick(0, 3, 1, 2).after(500).pick(1, 4, 2, 5).after(3_000);
        assertThat(String.join(" ", duel.frame().spriteKeys()))
                .startsWith("PLUM FIRST FUJI SECOND MOON SECOND PLUM FIRST FUJI SECOND MOON SECOND");
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 0"})
    void aDesertedGamePausesUnlessItIsARecording(boolean replay, int pauses) {
        CardRow party = new CardRow("abab", hurried(), hurried());
        party.table.asReplay(replay);
        assertThat(party.after(19_950).table.log().pauses()).isZero();
        assertThat(party.after(50).table.log().pauses()).isEqualTo(pauses);
    }

    private static boolean showsFlat(RecordingSurface frame, String face) {
        return frame.sprites(face).stream().anyMatch(sprite -> !sprite.transformed());
    }
}
