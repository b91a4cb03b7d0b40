package org.asobiba.concentration.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.view.deck.Decks;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.testkit.view.RecordingSurface;
import org.asobiba.ui.draw.Box;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DecksTest {
    private static List<String> written(List<Face> faces, boolean hasEveryFont) {
        RecordingSurface sketch = new RecordingSurface(characters -> hasEveryFont || characters.matches("\\p{ASCII}*"));
        faces.forEach(face -> face.picture().draw(sketch, new Box(0, 0, 80, 100)));
        return sketch.words(Locale.ENGLISH);
    }

    @ParameterizedTest
    @EnumSource(Deck.class)
    void everyDeckFillsTheLargestBoardWithNamedFaces(Deck deck) {
        List<Face> faces = Decks.facesOf(deck);
        assertThat(faces)
                .hasSizeGreaterThanOrEqualTo(BoardSpec.MAX_FACES)
                .extracting(Face::key)
                .doesNotHaveDuplicates();
        for (Locale language : List.of(Locale.ENGLISH, Locale.JAPANESE)) {
            assertThat(faces).extracting(face -> face.name().in(language)).doesNotHaveDuplicates();
        }
    }

    @Test
    void theDuelsTenColoursComeFirst() {
        assertThat(Decks.facesOf(Deck.COLOURS))
                .extracting(face -> face.name().in(Locale.ENGLISH).split(" ")[0])
                .startsWith("white", "green", "orange", "red", "cyan", "yellow", "blue", "purple", "black", "pink");
    }

    @Test
    void aSmallBoardOfColoursHasNoWhiteCardAndTheUsualBoardKeepsIt() {
        assertThat(Decks.facesOf(Deck.COLOURS, List.of(), 2))
                .extracting(face -> face.name().in(Locale.ENGLISH))
                .startsWith("red heart", "cyan drop");
        assertThat(Decks.facesOf(Deck.COLOURS, List.of(), 10).get(0).name().in(Locale.ENGLISH))
                .isEqualTo("white circle");
    }

    @Test
    void withNoFontForKanaTheirSoundsAreWritten() {
        List<Face> kana = Decks.facesOf(Deck.HIRAGANA);
        assertThat(written(kana, true)).startsWith("あ", "い").endsWith("ん");
        assertThat(written(kana, false)).startsWith("a", "i").endsWith("n").doesNotHaveDuplicates();
    }

    @Test
    void anOwnCharacterWithNoFontBecomesItsNumber() {
        List<Face> own = Decks.facesOf(Deck.HIRAGANA, List.of("2", "🎴", "&"), 3);
        assertThat(written(own, false)).containsExactly("2", "#2", "&");
    }
}
