package org.asobiba.concentration.view.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.Pair;
import org.junit.jupiter.api.Test;

class PastedTest {
    private static final Pair EMPTY = Pair.of(CardFace.BLANK, CardFace.BLANK);
    private static final Optional<PairField> SECOND = Optional.of(PairField.SECOND_TEXT);

    @Test
    void oneCellIsOrdinaryText() {
        assertFalse(Pasted.isCells("dog\r\n"));
        assertTrue(Pasted.isCells("dog\t犬"));
        assertTrue(Pasted.isCells("dog\ncat"));
    }

    @Test
    void twoCleanColumnsAreAddedAtOnce() {
        Pasted.Pairs pasted = assertInstanceOf(Pasted.Pairs.class, Pasted.of("dog\t犬\r\ncat\t猫\r\n", SECOND, EMPTY));
        assertEquals(
                List.of("犬", "猫"),
                pasted.deck().pairs().stream().map(pair -> pair.second().text()).toList());
    }

    @Test
    void whateverIsGuessedOrLeftOutIsShownFirst() {
        for (String text :
                List.of("dog\t犬\ncat\t\nfox\t狐", "Front\tBack\ndog\t犬\ncat\t猫", "dog,犬\ncat,猫", "a\tA\tx\nb\tB\ty")) {
            assertInstanceOf(Pasted.Doubtful.class, Pasted.of(text, SECOND, EMPTY), text);
        }
    }

    @Test
    void oneColumnGoesDownFromTheCursorCommasAndAll() {
        assertEquals(
                new Pasted.Column(PairField.SECOND_TEXT, List.of("Yes, I do", "", "No, thanks")),
                Pasted.of("Yes, I do\n\nNo, thanks\n", SECOND, Pair.of(CardFace.of("a"), CardFace.BLANK)));
        assertInstanceOf(Pasted.Column.class, Pasted.of("dog\ncat", SECOND, EMPTY));
        assertInstanceOf(Pasted.Doubtful.class, Pasted.of("dog\ncat", Optional.empty(), EMPTY));
    }
}
