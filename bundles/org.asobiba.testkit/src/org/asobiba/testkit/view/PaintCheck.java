package org.asobiba.testkit.view;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;

/** Draws pictures and reads words as the window would, and says which of them failed. */
final class PaintCheck {
    private static final List<Locale> LANGUAGES =
            List.of(Locale.ENGLISH, Locale.JAPANESE, Locale.forLanguageTag("ja-Hira"));

    /** As in the window, a sprite's picture is drawn once for each size. */
    private final Set<List<Object>> drawnSprites = new HashSet<>();

    void draws(String what, Drawing drawing, Box box) {
        String where = what + " in " + Math.round(box.width()) + " × " + Math.round(box.height());
        RecordingSurface surface =
                assertDoesNotThrow(() -> opened(RecordingSurface.of(drawing, box)), where + " cannot be drawn");
        assertFalse(surface.isBlank(), where + " draws nothing");
    }

    /** Words that must say something. */
    static void says(String what, Supplier<Text> text) {
        assertFalse(reads(what, text).stream().anyMatch(String::isBlank), what + " says nothing");
    }

    /** Words that may be empty, in each language. */
    static List<String> reads(String what, Supplier<Text> text) {
        return assertDoesNotThrow(() -> LANGUAGES.stream().map(text.get()::in).toList(), what + " cannot be read");
    }

    private RecordingSurface opened(RecordingSurface surface) {
        LANGUAGES.forEach(surface::words);
        for (RecordingSurface.Sprite sprite : surface.sprites()) {
            if (drawnSprites.add(List.of(
                    sprite.key(),
                    Math.round(sprite.box().width()),
                    Math.round(sprite.box().height())))) {
                opened(sprite.contents());
            }
        }
        return surface;
    }
}
