package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.CardRow.computer;
import static org.asobiba.concentration.view.CardRow.hurried;
import static org.asobiba.concentration.view.CardRow.person;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.model.Reveal;
import org.asobiba.core.text.Text;
import org.asobiba.testkit.view.FakeTable;
import org.asobiba.testkit.view.RecordingSurface;
import org.asobiba.ui.GameView;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.Sound;
import org.junit.jupiter.api.Test;

class MemoryDescriberTest {
    private final CardRow duel = new CardRow("abcabc", person(), computer(6));

    private static String english(Text text) {
        assertThat(text.in(Locale.JAPANESE)).isNotBlank();
        return text.in(Locale.ENGLISH);
    }

    private static String status(CardRow table) {
        return english(table.describer.status(table.view()));
    }

    private static String result(CardRow table) {
        PublicState view = table.view();
        return english(table.describer.headline(view).orElseThrow()) + " | " + english(table.describer.summary(view));
    }

    private static List<String> panel(CardRow table) {
        return table.describer.cards(table.view()).stream()
                .map(card -> english(Text.join(", ", List.of(card.title(), card.value(), card.detail()))))
                .toList();
    }

    @Test
    void aCellGivesItsPlaceAndOnlyWhatCanBeSeen() {
        duel.pick(0, 3, 1);
        assertThat(IntStream.range(0, 3).mapToObj(cell -> english(duel.describer.cell(duel.view(), cell))))
                .containsExactly("row 1, column 1, taken", "row 1, column 2, Mount Fuji", "row 1, column 3, face down");
    }

    @Test
    void theStatusFollowsATurn() {
        assertThat(status(duel)).isEqualTo("Pick a card.");
        assertThat(status(duel.pick(0))).isEqualTo("Pick a second card.");
        assertThat(status(duel.pick(3))).isEqualTo("A match! Go again.");
        assertThat(status(duel.pick(1, 2))).isEqualTo("No match.");
        assertThat(status(duel.after(500))).isEqualTo("Computer is picking…");
        assertThat(status(duel.pick(1, 4))).isEqualTo("A match! Computer goes again.");
    }

    @Test
    void theComputersPickIsToldAndSounded() {
        duel.pick(0, 1).after(500).pick(2);
        CardEvent last = duel.table.log().events().get(duel.table.log().events().size() - 1);
        assertThat(english(duel.describer.narration(last).orElseThrow()))
                .isEqualTo("Computer: row 1, column 3, moon and star");
        assertThat(duel.describer.sound(last)).contains(Sound.FLIP);
    }

    @Test
    void playersAreNamedAsTypedOrByTheirSeats() {
        CardRow party = new CardRow("abab", person(), person(), computer(1), computer(52)).named("R&D's {0}");
        assertThat(panel(party))
                .containsExactly(
                        "R&D's {0}, 0, Your turn",
                        "Player 2, 0, Waiting", "Computer 3, 0, Remembers 1 card", "Computer 4, 0, Remembers all");
    }

    @Test
    void theTurnClockShowsItsTimeWarnsAndSaysWhenItRanOut() {
        CardRow party =
                new CardRow("abab", hurried(), hurried()).named("Aoi", "Ren").after(1_025);
        assertThat(panel(party)).containsExactly("Aoi, 0, 4 s left", "Ren, 0, Waiting");
        assertThat(party.describer.cards(party.view()).get(0).meter()).hasValueCloseTo(0.795, within(1e-9));
        party.after(4_000);
        assertThat(party.table.log().events().stream().flatMap(event -> party.describer.sound(event).stream()))
                .containsExactly(Sound.WARNING, Sound.REFUSAL);
        assertThat(party.table.log().events().stream().flatMap(event -> party.describer.notice(event).stream()))
                .extracting(MemoryDescriberTest::english)
                .containsExactly("Time ran out for Aoi.");
        assertThat(status(party)).isEqualTo("Ren: Pick a card.");
    }

    @Test
    void aWinAndALossAreToldWithBothScores() {
        assertThat(result(duel.pick(0, 3, 1, 4, 2, 5))).isEqualTo("You win! | 3 to 0");
        CardRow lost =
                new CardRow("abab", person(), computer(6)).pick(0, 1).after(500).pick(0, 2, 1, 3);
        assertThat(result(lost)).isEqualTo("Nice try! | Computer wins this time, 2 to 0.");
        assertThat(result(new CardRow("abcabc", person(), computer(6))
                        .pick(0, 3, 1, 2)
                        .after(500)
                        .pick(1, 4, 2, 5)))
                .startsWith("So close!");
    }

    @Test
    void aTieAtTheTopNamesThoseInIt() {
        CardRow party = new CardRow("aabbccdd", person(), person(), person()).named("Aoi", "Ren", "Mei");
        PublicState end =
                party.pick(0, 1, 2, 3, 4, 6).after(500).pick(4, 5, 6, 7).view();
        assertThat(english(party.describer.headline(end).orElseThrow())).isEqualTo("A draw: Aoi · Ren");
    }

    @Test
    void soloComparesPairsWithPerfectMemory() {
        CardRow slow = new CardRow("abab", person()).pick(0).after(65_000).pick(1, 2, 0);
        assertThat(panel(slow)).containsExactly("Turns, 2, 1 of 2 found", "Time, 1:05");
        assertThat(result(slow.pick(1, 3)))
                .isEqualTo("All found! | 3 turns in 1:05. Perfect memory takes 2.7 on average.");
        assertThat(result(new CardRow("abab", person()).pick(0, 2, 1, 3))).startsWith("What a memory!");
    }

    @Test
    void aSmallChildIsToldOnlyWhatTheyFound() {
        CardRow solo = new CardRow("abab", person()).pick(0, 1, 2, 0, 1, 3);
        solo.table.forSmallChild(true);
        assertThat(result(solo)).isEqualTo("All found! | You found 2 matches!");
        CardRow lost =
                new CardRow("abab", person(), computer(6)).pick(0, 1).after(500).pick(0, 2, 1, 3);
        lost.table.forSmallChild(true);
        assertThat(result(lost)).isEqualTo("Nice try! | Let’s play again!");
    }

    @Test
    void whoeverSitsInASeatGoesBeforeTheTypedNameAndIsCalledPolitely() {
        CardRow party = new CardRow("abab", person(), person()).named("Aoi", "れん");
        party.seat(0, Optional.of("はな"));
        assertThat(party.describer.status(party.view()).in(Locale.JAPANESE)).isEqualTo("はなさんの番です。");
        assertThat(party.describer.status(party.pick(0, 1).after(500).view()).in(Locale.JAPANESE))
                .isEqualTo("れんさんの番です。");
    }

    @Test
    void aReplayGivesNoOrders() {
        duel.table.asReplay(true);
        assertThat(List.of(
                        status(duel),
                        status(duel.pick(0)),
                        status(duel.pick(3)),
                        status(duel.pick(1, 2).after(500))))
                .containsExactly("Turn 1: You", "Turn 1: You", "A match!", "Turn 3: Computer");
    }

    @Test
    void theHandShowsTheSameCardsWhateverTheDealAndOnlyOnAPersonsTurn() {
        CardRow other = new CardRow("aabbcc", person(), computer(6));
        assertThat(duel.describer.demonstration(duel.view()))
                .contains(new Gesture(List.of(0, 1), false))
                .isEqualTo(other.describer.demonstration(other.view()));
        assertThat(duel.describer.demonstration(duel.pick(0).view())).contains(new Gesture(List.of(1), false));
        assertThat(duel.describer.demonstration(duel.pick(1).after(500).view())).isEmpty();
    }

    @Test
    void withCardsFaceUpTheHandShowsAMatchAndAScreenReaderGetsEveryFace() {
        CardRow open = new CardRow("abcabc", Reveal.ALWAYS, person());
        assertThat(open.describer.demonstration(open.view())).contains(new Gesture(List.of(0, 3), false));
        assertThat(english(open.describer.cell(open.view(), 1))).endsWith("Mount Fuji");
        assertThat(english(open.describer.cell(open.pick(1).view(), 1))).endsWith("Mount Fuji, picked");
    }

    @Test
    void soloMakesNoComparisonForTriples() {
        assertThat(result(new CardRow("aaabbb", person()).pick(0, 1, 2, 3, 4, 5)))
                .isEqualTo("All found! | 2 turns in 0:00.");
    }

    @Test
    void everyGameHasIllustratedHelpInBothLanguages() {
        for (GameView view : List.of(new DuelView(), new PartyView(), new SoloView())) {
            assertThat(view.howToPlay().in(Locale.JAPANESE)).isNotEqualTo(english(view.howToPlay()));
            assertThat(view.help()).isNotEmpty().allSatisfy(topic -> {
                RecordingSurface picture = new RecordingSurface();
                topic.picture().draw(picture, FakeTable.AREA);
                assertThat(picture.spriteKeys()).isNotEmpty();
                assertThat(topic.title().in(Locale.JAPANESE)).isNotEqualTo(english(topic.title()));
                assertThat(topic.body().in(Locale.JAPANESE)).isNotEqualTo(english(topic.body()));
            });
        }
    }
}
