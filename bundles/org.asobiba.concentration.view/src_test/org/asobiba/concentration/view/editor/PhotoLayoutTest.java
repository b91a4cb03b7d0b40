package org.asobiba.concentration.view.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.junit.jupiter.api.Test;

class PhotoLayoutTest {
    @Test
    void namedFilesPairWithTheirNamesAndShowWhole() {
        Pair pair = firstPair("elephant", "polar_bear", "IMG_0412");
        assertEquals("elephant", pair.second().text());
        assertEquals(
                FacePicture.Framing.WHOLE, pair.first().photo().orElseThrow().framing());
    }

    @Test
    void aCamerasFilesAreCroppedTwins() {
        Pair pair = firstPair("IMG_0412", "image (2)", "Grandma");
        assertTrue(pair.isTwins());
        assertEquals(
                FacePicture.Framing.CROPPED, pair.first().photo().orElseThrow().framing());
    }

    private static Pair firstPair(String... names) {
        List<FacePicture.Photo> photos = Stream.of(names)
                .map(name -> new FacePicture.Photo(new MediaId("0".repeat(64)), FacePicture.Framing.WHOLE, name))
                .toList();
        return PhotoLayout.suggestedFor(photos).deck("", photos).pairs().get(0);
    }
}
