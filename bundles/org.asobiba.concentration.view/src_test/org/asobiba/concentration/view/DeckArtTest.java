package org.asobiba.concentration.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.BuiltInDeck;
import org.asobiba.concentration.model.deck.BuiltInDecks;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PictureWord;
import org.asobiba.concentration.view.art.DeckArt;
import org.asobiba.core.text.Text;
import org.asobiba.testkit.view.RecordingSurface;
import org.asobiba.ui.draw.ArtFile;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.junit.jupiter.api.Test;

class DeckArtTest {
    private static final Box CARD = new Box(0, 0, 70, 95);

    @Test
    void everyPictureInABuiltInDeckHasADrawingOfItsOwn() {
        List<String> keys = BuiltInDecks.all().stream()
                .flatMap(deck -> (deck instanceof BuiltInDeck.Generated made ? made.pairs(made.widest()) : deck.pairs())
                        .stream())
                .flatMap(Pair::faces)
                .flatMap(face -> face.picture().stream())
                .map(FacePicture::key)
                .distinct()
                .toList();
        assertThat(keys).contains("animals/cat", "dots/20", "clock/3:30");
        assertThat(keys.stream().map(DeckArtTest::sketch).map(sketch -> List.of(sketch.fills(), sketch.strokes())))
                .noneMatch(shapes -> shapes.get(0).isEmpty() && shapes.get(1).isEmpty())
                .doesNotHaveDuplicates();
    }

    @Test
    void everyDrawingHasItsNames() {
        Stream<String> drawn = Stream.of("animals", "food", "vehicles")
                .flatMap(theme -> ArtFile.beside(DeckArt.class, theme + ".art").names().stream()
                        .filter(name -> !name.matches("[A-Z]+"))
                        .map(name -> theme + "/" + name));
        assertThat(drawn)
                .containsExactlyInAnyOrderElementsOf(
                        PictureWord.all().stream().map(PictureWord::key).toList());
    }

    @Test
    void aDrawingIsSpokenInTheReadersLanguage() {
        assertThat(spoken("food/ice-cream")).isEqualTo("ice cream アイスクリーム");
        assertThat(spoken("dots/1")).isEqualTo("1 dot まる 1こ");
        assertThat(spoken("clock/15:05")).isEqualTo("clock at 3:05 3時5分の時計");
        assertThat(spoken("clock/0:00")).isEqualTo("clock at 12 o’clock 12時の時計");
    }

    @Test
    void aKeyThatNamesNothingFindsNothing() {
        assertThat(List.of(
                        "",
                        "animals/unicorn",
                        "plants/cat",
                        "vehicles/CAB",
                        "dots/0",
                        "dots/21",
                        "clock/24:00",
                        "clock/3:60"))
                .allMatch(key ->
                        DeckArt.find(key).isEmpty() && DeckArt.spokenName(key).isEmpty());
    }

    @Test
    void dotsNumberWhatTheyShouldAndStandApart() {
        for (int count = 1; count <= 20; count++) {
            List<Box> dots = sketch("dots/" + count).fills().stream()
                    .map(Shape::bounds)
                    .filter(box -> box.size() < 20)
                    .toList();
            assertThat(dots).hasSize(count).allMatch(dot -> dot.size() > 7 && CARD.contains(dot.centre()));
            assertThat(dots)
                    .allMatch(dot -> dots.stream()
                                    .filter(other -> other.centre().distanceTo(dot.centre()) <= dot.size())
                                    .count()
                            == 1);
        }
    }

    @Test
    void atHalfPastThreeTheShortHandIsHalfwayToFour() {
        RecordingSurface clock = sketch("clock/3:30");
        List<Shape> strokes = clock.strokes();
        Box hour = strokes.get(strokes.size() - 2).bounds();
        Box minute = strokes.get(strokes.size() - 1).bounds();
        assertThat(new Spot(hour.x(), hour.y()).distanceTo(CARD.centre())).isCloseTo(0, within(0.01));
        assertThat(Math.toDegrees(Math.atan2(hour.height(), hour.width()))).isCloseTo(15, within(0.01));
        assertThat(minute.width()).isCloseTo(0, within(0.01));
        assertThat(minute.bottom() - CARD.centre().y()).isGreaterThan(1.4 * hour.width());
        assertThat(String.join(" ", clock.words(Locale.ENGLISH))).isEqualTo("1 2 3 4 5 6 7 8 9 10 11 12");
    }

    private static RecordingSurface sketch(String key) {
        RecordingSurface sketch = new RecordingSurface();
        DeckArt.find(key)
                .orElseThrow(() -> new AssertionError("No drawing of " + key))
                .draw(sketch, CARD);
        return sketch;
    }

    private static String spoken(String key) {
        Text name = DeckArt.spokenName(key).orElseThrow();
        return name.in(Locale.ENGLISH) + " " + name.in(Locale.JAPANESE);
    }
}
