package org.asobiba.concentration.preferences;

import static org.asobiba.concentration.preferences.MemoryContract.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Concentration;
import org.asobiba.concentration.model.MemoryState;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.Sides;
import org.asobiba.concentration.model.deck.BuiltInDecks;
import org.asobiba.concentration.model.deck.PairId;
import org.asobiba.concentration.model.deck.PairRecord;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.platform.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which pairs a game draws, on which cards, and which deck is in force. */
class DealingTest {
    private final MemorySolo solo = new MemorySolo();
    private final MemoryDuel duel = new MemoryDuel();

    private static Options prepared(MemoryGame game, Options options, long seed, List<Map<String, String>> records) {
        return game.dealer(options).orElseThrow().prepare(options, seed, records);
    }

    private static DealtCards.Pairs dealt(MemoryGame game, String settings, long seed) {
        return (DealtCards.Pairs) DealtCards.of(prepared(game, set(game, settings), seed, List.of()));
    }

    private Options after(Options options, Preset preset) {
        return OptionTexts.read(solo.sheet(), options, preset.texts());
    }

    @Test
    void gamesDrawFromTheWholeDeck() {
        Set<PairId> seen = new HashSet<>();
        LongStream.range(0, 60)
                .forEach(seed ->
                        seen.addAll(dealt(solo, "pairs=hiragana-katakana", seed).ids()));
        assertThat(seen).hasSize(46);
    }

    @Test
    void noTwoSumsOnABoardHaveOneAnswer() {
        for (int seed = 0; seed < 30; seed++) {
            assertThat(dealt(solo, "pairs=sums rows=6 columns=6", seed).ids())
                    .hasSize(18)
                    .map(id -> List.of(id.key().substring("sums/".length()).split("\\+")).stream()
                            .mapToInt(Integer::parseInt)
                            .sum())
                    .doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @CsvSource({"fill,1-5,6,6", "shrink,1-5,2,5", "shrink,1-11,4,5", "shrink,1-1,2,2", "shrink,1-20,6,6"})
    void aSmallDeckIsFilledOrShrinksItsBoard(String way, String range, int rows, int columns) {
        Options options = set(solo, "rows=6 columns=6 pairs=dots-number:" + range + " small-deck=" + way);
        assertThat(solo.settings(prepared(solo, options, 1, List.of())).board())
                .isEqualTo(new BoardSpec(rows, columns, 2, 2));
    }

    @Test
    void aCodeGivesAFriendTheSameCardsWhateverTheirOwnChoices() {
        Options mine =
                prepared(solo, set(solo, "rows=6 columns=6 pairs=dots-number:1-11 small-deck=shrink"), 7, List.of());
        Options friends = Variant.of(solo.sheet(), mine).applyTo(solo.sheet(), set(solo, "pictures=Zoo practice=on"));
        assertThat(DealtCards.of(prepared(solo, friends, 7, List.of()))).isEqualTo(DealtCards.of(mine));
    }

    @ParameterizedTest
    @CsvSource({"copies=2,true,20", "copies=4,false,20", "rows=3 copies=3 match-size=3,false,8"})
    void onlyTwoCopiesHaveTwoBacks(String board, boolean twoBacks, int secondFaces) {
        Sides sides = dealt(duel, "pairs=upper-lower " + board, 1).sides();
        assertThat(sides.twoBacks()).isEqualTo(twoBacks);
        assertThat(sides.second()).filteredOn(second -> second).hasSize(secondFaces);
    }

    @Test
    void backsTellNothingButThatThePartnerHasTheOtherBack() {
        Concentration rules = solo.rules(set(solo, "rows=2 columns=2"));
        Map<List<Object>, Integer> counts = new HashMap<>();
        for (int seed = 0; seed < 2400; seed++) {
            String deal = rules.deal(new Dice(seed));
            Sides sides =
                    dealt(solo, "rows=2 columns=2 pairs=dots-number:1-2", seed).sides();
            assertThat(sides.isSecond(deal.indexOf('a'))).isNotEqualTo(sides.isSecond(deal.lastIndexOf('a')));
            counts.merge(List.of(deal, sides), 1, Integer::sum);
        }
        assertThat(counts.values()).hasSize(24).allMatch(count -> 65 < count && count < 135);
    }

    @ParameterizedTest
    @ValueSource(strings = {"memory:0", "memory:4", "master"})
    void aComputerOpensOneOfEachBack(String name) {
        Options options = prepared(duel, set(duel, "pairs=upper-lower rows=2 copies=2 mismatch-ms=0"), 5, List.of());
        Concentration rules = duel.rules(options);
        var bot = duel.bot(name, 1, options, new Dice(1)).orElseThrow();
        Sides sides = DealtCards.of(options).sides();
        MemoryState state = rules.start(rules.deal(new Dice(5)));
        while (!state.view().isCleared()) {
            Pick pick = bot.choose(state.view(), null).orElseThrow();
            assertThat(state.view().turn().picked())
                    .noneMatch(first -> sides.isSecond(first) == sides.isSecond(pick.card()));
            var step = (Outcome.Step<MemoryState, CardEvent>)
                    rules.play(state, state.view().turn().seat(), pick);
            step.events().forEach(bot::observe);
            state = step.state();
        }
    }

    @Test
    void practiceDealsAWeakPairUntilItIsFoundTwiceRunning() {
        PairRecord missed = new PairRecord(0, 0, 0).after(false);
        assertThat(List.of(missed, missed.after(true), missed.after(true).after(true)))
                .map(record -> gamesOfTwentyWith(record, "practice=on") == 20)
                .containsExactly(true, true, false);
        assertThat(gamesOfTwentyWith(missed, "practice=off")).isLessThan(10);
    }

    private long gamesOfTwentyWith(PairRecord record, String practice) {
        PairId pair = new PairId("kana-romaji/ぬ");
        return IntStream.range(0, 20)
                .mapToObj(seed -> prepared(
                        solo,
                        set(solo, "pairs=kana-romaji " + practice),
                        seed,
                        List.of(Map.of(pair.key(), record.text()))))
                .filter(options ->
                        ((DealtCards.Pairs) DealtCards.of(options)).ids().contains(pair))
                .count();
    }

    @Test
    void whateverWasChosenBeforeTheLastChoiceIsInForce() {
        DisplayOptions display = solo.displayOptions();
        List<DeckChoice> choices = List.of(
                new DeckChoice.Classic(Deck.CRESTS),
                new DeckChoice.Own("A|B%7C"),
                new DeckChoice.OwnCharacters("ABCDEFGH"),
                DeckChoice.BuiltIn.of(BuiltInDecks.find("times").orElseThrow()));
        for (DeckChoice first : choices) {
            Options before = after(Options.NONE, display.choose(first, Options.NONE));
            for (DeckChoice second : choices) {
                Options options = after(before, display.choose(second, before));
                assertThat(display.choice(options)).isEqualTo(second);
                assertThat(new OfferedDecks(display, options).all().contains(first)
                                || first instanceof DeckChoice.OwnCharacters)
                        .isTrue();
            }
        }
    }

    @Test
    void aDeletedDeckLeavesTheTable() {
        DisplayOptions display = solo.displayOptions();
        Options zoo = set(solo, "pictures=Zoo deck=crests recent-decks=pictures=Sea");
        Options options = after(zoo, new OfferedDecks(display, zoo).afterChooser(Optional.empty(), "Zoo"::equals));
        assertThat(display.choice(options)).isEqualTo(new DeckChoice.Classic(Deck.CRESTS));
        assertThat(new OfferedDecks(display, options).all())
                .contains(new DeckChoice.Own("Sea"))
                .doesNotContain(new DeckChoice.Own("Zoo"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nothing", "times:5-2", "times:1-99", "animals:1-2"})
    void aDeckThatIsNotBuiltInIsRefusedWithTheList(String text) {
        assertThatThrownBy(() -> solo.rules(set(solo, "pairs=" + text)))
                .isInstanceOf(BadOption.class)
                .hasMessageContaining("times:1-12");
    }
}
