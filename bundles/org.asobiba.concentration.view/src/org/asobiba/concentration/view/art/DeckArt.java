package org.asobiba.concentration.view.art;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.concentration.model.deck.PictureWord;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.ArtFile;
import org.asobiba.ui.draw.Drawing;

/**
 * Finds the drawing that a deck names by a key, such as {@code animals/cat}, {@code dots/7} or {@code clock/3:30}. Each
 * is made for a white card, and fits itself to its box. It is many strokes, so draw it inside a sprite.
 */
public final class DeckArt {
    private static final Messages MESSAGES = Messages.beside(DeckArt.class);
    private static final Map<String, ArtFile> THEMES = Map.of(
            "animals", ArtFile.beside(DeckArt.class, "animals.art"),
            "food", ArtFile.beside(DeckArt.class, "food.art"),
            "vehicles", ArtFile.beside(DeckArt.class, "vehicles.art"));
    private static final Pattern DOTS = Pattern.compile("dots/([1-9]|1[0-9]|20)");
    private static final Pattern CLOCK = Pattern.compile("clock/([01]?[0-9]|2[0-3]):([0-5][0-9])");

    private DeckArt() {}

    /** Empty for a key that names no drawing, as one in a deck from a later version may. */
    public static Optional<Drawing> find(String key) {
        return named(key).map(Named::drawing);
    }

    /** What a screen reader says for the drawing. */
    public static Optional<Text> spokenName(String key) {
        return named(key).map(Named::name);
    }

    private static Optional<Named> named(String key) {
        Matcher dots = DOTS.matcher(key);
        if (dots.matches()) {
            int count = Integer.parseInt(dots.group(1));
            return Optional.of(new Named(new CountingDots(count), MESSAGES.text("dots", count)));
        }
        Matcher clock = CLOCK.matcher(key);
        if (clock.matches()) {
            int hour = (Integer.parseInt(clock.group(1)) + 11) % 12 + 1;
            int minute = Integer.parseInt(clock.group(2));
            Text name = minute == 0 ? MESSAGES.text("clock.hour", hour) : MESSAGES.text("clock", hour, minute);
            return Optional.of(new Named(new AnalogueClock(hour, minute), name));
        }
        return PictureWord.find(key)
                .map(word -> new Named(THEMES.get(word.theme()).drawing(word.name()), word.label()));
    }

    private record Named(Drawing drawing, Text name) {}
}
