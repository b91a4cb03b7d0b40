package org.asobiba.concentration.view.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.model.deck.PairId;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;

class DeckEditsTest {
    @Test
    void typingIntoTheLastRowMakesAPairAndIsUndoneAFieldAtATime() {
        DeckEdits edits = edits("");
        Stream.of("d", "do", "dog").forEach(words -> edits.type(PairField.FIRST_TEXT, words));
        Stream.of("い", "犬").forEach(words -> edits.type(PairField.SECOND_TEXT, words));
        assertEquals("[dog犬]", shown(edits));
        edits.undo();
        assertEquals("[dog]", shown(edits));
        edits.undo();
        assertEquals("", shown(edits));
        assertFalse(edits.canUndo());
        edits.redo();
        edits.redo();
        assertEquals("[dog犬]", shown(edits));
    }

    @Test
    void aPairKeepsItsIdThroughEditsAndACopyGetsItsOwn() {
        DeckEdits edits = edits("a b");
        PairId id = edits.pairAt(0).id();
        edits.type(PairField.NOTE, "note");
        edits.move(1);
        assertEquals(id, edits.pairAt(1).id());
        edits.duplicate();
        edits.append(edits.deck());
        assertEquals(6, edits.deck().pairs().stream().map(Pair::id).distinct().count());
    }

    @Test
    void selectedRowsMoveTogetherAndStopAtTheEnds() {
        DeckEdits edits = edits("a b c d");
        edits.select(List.of(1, 3));
        edits.move(-1);
        assertEquals("[bB] [dD] aA cC", shown(edits));
        edits.move(-1);
        edits.move(9);
        assertEquals("aA cC [bB] [dD]", shown(edits));
        edits.undo();
        edits.undo();
        assertEquals("aA [bB] cC [dD]", shown(edits));
    }

    @Test
    void removingSelectsTheRowThatTakesThePlace() {
        DeckEdits edits = edits("a b c");
        edits.select(List.of(1));
        edits.remove();
        assertEquals("aA [cC]", shown(edits));
        edits.remove();
        assertEquals("[aA]", shown(edits));
    }

    @Test
    void aColumnFillsDownPastTheEndAndKeepsItsGaps() {
        DeckEdits edits = edits("a b");
        edits.select(List.of(1));
        edits.fillDown(PairField.SECOND_TEXT, List.of("1", "", "3"));
        assertEquals("aA [b1]  3", shown(edits));
        assertEquals(Optional.of(3), edits.unfinishedRow());
        assertEquals(3, edits.finished().pairs().size());
    }

    @Test
    void aChangePastALimitIsRefusedWithItsCauseAndChangesNothing() {
        DeckEdits edits = edits("a ".repeat(DeckLimits.PAIRS));
        PairDeck full = edits.deck();
        assertTrue(refusal(edits::duplicate).contains("at most 2,000"));
        assertEquals(
                "Nothing was pasted. Line 2: First card holds at most 80 characters, and that would make 81.",
                refusal(() -> edits.fillDown(PairField.FIRST_TEXT, List.of("𠮷".repeat(80), "x".repeat(81)))));
        assertEquals(full, edits.deck());
        assertFalse(edits.canUndo());
    }

    @Test
    void onlyAnEmptyDeckTakesTheNameAndBacksOfWhatIsAdded() {
        DeckEdits edits = new DeckEdits(DeckLibrary.NEW_DECK);
        edits.append(edits("a").deck().withName("One").withTwoBacks(false));
        edits.append(edits("b").deck().withName("Two"));
        assertEquals("One", edits.deck().name());
        assertFalse(edits.deck().twoBacks());
    }

    @Test
    void anyRunOfEditsCanBeUndoneAndRedone() {
        for (int seed = 0; seed < 50; seed++) {
            Random random = new Random(seed);
            DeckEdits edits = edits("a b c");
            PairDeck start = edits.deck();
            List<Runnable> steps = List.of(
                    edits::remove,
                    edits::insert,
                    edits::duplicate,
                    () -> edits.move(random.nextInt(7) - 3),
                    () -> edits.select(List.of(random.nextInt(6), random.nextInt(6))),
                    () -> edits.rename("n" + random.nextInt(2)),
                    () -> edits.type(PairField.values()[random.nextInt(5)], "x".repeat(random.nextInt(3))));
            random.ints(40, 0, steps.size()).forEach(step -> steps.get(step).run());
            PairDeck end = edits.deck();
            IntStream.range(0, 40).forEach(step -> edits.undo());
            assertEquals(start, edits.deck());
            IntStream.range(0, 40).forEach(step -> edits.redo());
            assertEquals(end, edits.deck());
        }
    }

    private static String refusal(Runnable change) {
        return assertThrows(BadInput.class, change::run).reason().in(Locale.ENGLISH);
    }

    /** Each word makes a pair with itself in capitals. */
    static DeckEdits edits(String words) {
        return new DeckEdits(new PairDeck(
                "Test",
                Stream.of(words.split(" "))
                        .filter(word -> !word.isEmpty())
                        .map(word -> Pair.of(CardFace.of(word), CardFace.of(word.toUpperCase(Locale.ROOT))))
                        .toList(),
                true));
    }

    /** The pairs, with the selected ones in brackets. */
    private static String shown(DeckEdits edits) {
        return IntStream.range(0, edits.size())
                .mapToObj(row -> {
                    String words = edits.pairAt(row).first().text()
                            + edits.pairAt(row).second().text();
                    return edits.selected().contains(row) ? "[" + words + "]" : words;
                })
                .collect(Collectors.joining(" "));
    }
}
