package org.asobiba.ui.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.ArtFile;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;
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

    private static void assertDrawn(String file, Enum<?>[] constants) {
        ArtFile art = ArtFile.beside(Sticker.class, file);
        assertThat(Stream.of(constants).map(constant -> strokesOf(art.drawing(constant.name()))))
                .noneMatch(List::isEmpty)
                .doesNotHaveDuplicates();
    }

    private static List<Object> strokesOf(Drawing drawing) {
        List<Object> shapes = new ArrayList<>();
        Object surface = Proxy.newProxyInstance(
                Surface.class.getClassLoader(),
                new Class<?>[] {Surface.class},
                (proxy, method, arguments) -> shapes.add(arguments[0]));
        drawing.draw((Surface) surface, new Box(0, 0, 100, 100));
        return shapes;
    }
}
