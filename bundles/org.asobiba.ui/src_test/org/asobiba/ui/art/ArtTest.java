package org.asobiba.ui.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.junit.jupiter.api.Test;

class ArtTest {
    @Test
    void everyConstantHasADrawingOfItsOwn() {
        assertDrawn("icons.art", Icon.values());
        assertDrawn("hand.art", Hand.values());
        assertDrawn("avatars.art", Avatar.values());
        assertDrawn("mascots.art", Mascot.values());
        assertDrawn("stickers.art", Sticker.values());
    }

    @Test
    void everyPictureHasANameOfItsOwnInBothLanguages() {
        List<Text> names = Stream.of(
                        Stream.of(Avatar.values()).map(Avatar::label),
                        Stream.of(Mascot.values()).map(Mascot::label),
                        Stream.of(Sticker.values()).map(Sticker::label))
                .flatMap(labels -> labels)
                .toList();
        assertThat(names.stream().flatMap(name -> Stream.of(name.in(Locale.ENGLISH), name.in(Locale.JAPANESE))))
                .doesNotHaveDuplicates();
    }

    @Test
    void theStoredKeysOfFacesStay() {
        String stored = "spiky pigtails cap bob curls puffs freckles braids school-hat glasses ponytail baby long-hair"
                + " tie beard headscarf moustache earrings grandma grandpa silver-curls flat-cap ninja astronaut"
                + " princess pirate bear-hood frog-hood";
        assertThat(stored.split(" ")).allMatch(key -> Avatar.withKey(key).isPresent());
    }

    @Test
    void aLadderRunsFromTheChickToTheDragonWithNoCharacterTwice() {
        for (int steps = 2; steps <= 10; steps++) {
            int length = steps;
            assertThat(IntStream.range(0, steps).mapToObj(step -> Mascot.forStep(step, length)))
                    .startsWith(Mascot.CHICK)
                    .endsWith(Mascot.DRAGON)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void copiesLieWhereTheNotationSays() {
        assertThat(ShapeParser.parse("rect 10 20 5 5 0 repeat 2 0 30 mirror").stream()
                        .map(Shape::bounds))
                .containsExactly(
                        new Box(10, 20, 5, 5), new Box(10, 50, 5, 5), new Box(85, 20, 5, 5), new Box(85, 50, 5, 5));
        assertThat(ShapeParser.parse("M0 0 Q30 60 90 0 Z"))
                .containsExactly(Shape.from(0, 0).curveTo(20, 40, 50, 40, 90, 0).closed());
    }

    @Test
    void aNumberTooManyIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> ShapeParser.parse("circle 1 2 3 4"));
    }

    private static void assertDrawn(String file, Enum<?>[] constants) {
        ArtFile art = new ArtFile(file);
        assertThat(Stream.of(constants).map(constant -> art.layers(constant.name())))
                .noneMatch(List::isEmpty)
                .doesNotHaveDuplicates();
    }
}
