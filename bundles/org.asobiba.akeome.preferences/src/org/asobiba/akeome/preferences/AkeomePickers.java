package org.asobiba.akeome.preferences;

import static org.asobiba.akeome.preferences.AkeomeOptions.LATIN;
import static org.asobiba.akeome.preferences.AkeomeOptions.TICK;
import static org.asobiba.akeome.preferences.AkeomeOptions.WORD;

import java.time.Duration;
import java.util.List;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.core.text.Messages;

/** What is chosen from pictures before a game. */
public final class AkeomePickers {
    /** The key of the row that chooses what is written on the balls. */
    public static final String LETTERS = "letters";

    /** The key of the row that slows the game down. */
    public static final String SPEED = "speed";

    private static final Messages MESSAGES = Messages.beside(AkeomePickers.class);

    /** As many letters as the usual word, so that the game is the same for a child who can count and not yet read. */
    private static final String NUMBERS = "1234";

    private AkeomePickers() {}

    /** A word that the player typed is never replaced from here, since a tap could not bring it back. */
    static Picker letters(Options options) {
        boolean ownWord = !List.of(WORD.defaultValue(), NUMBERS).contains(options.get(WORD));
        Preset word = ownWord ? Preset.NONE : Preset.of(WORD, WORD.defaultValue());
        List<Picker.Item> items = List.of(
                item("letters.kana", word.with(LATIN, false)),
                item("letters.latin", word.with(LATIN, true)),
                item("letters.numbers", Preset.of(WORD, NUMBERS)));
        return new Picker(LETTERS, MESSAGES.text("picker.letters"), ownWord ? items.subList(0, 2) : items);
    }

    static Picker speed() {
        Duration usual = TICK.defaultValue();
        return new Picker(
                SPEED,
                MESSAGES.text("picker.speed"),
                List.of(
                        item("speed.slow", Preset.of(TICK, usual.multipliedBy(2))),
                        item("speed.usual", Preset.of(TICK, usual))));
    }

    private static Picker.Item item(String key, Preset values) {
        return new Picker.Item(MESSAGES.text("picker." + key), values);
    }
}
