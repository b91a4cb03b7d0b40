package org.asobiba.core.platform;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * Finds a game's labels by the keys that {@link Game} documents.
 *
 * @param broken is told of a label that is missing or cannot be formatted, whose key is then shown in its place
 */
public record Labels(Messages messages, String id, Consumer<Throwable> broken) {
    private static final Messages MESSAGES = Messages.beside(Labels.class);

    /** Labels that throw when a missing or malformed one is shown. */
    public Labels(Messages messages, String id) {
        this(messages, id, failure -> {
            throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        });
    }

    public Labels(Game<?, ?, ?> game) {
        this(game.messages(), game.id());
    }

    public Text name() {
        return guarded(id, () -> messages.text(id + ".name"));
    }

    public Text summary() {
        return guarded("", () -> messages.text(id + ".summary"));
    }

    public Text level(String key) {
        return Level.CUSTOM.equals(key) ? MESSAGES.text("custom") : label("level.", key);
    }

    public Text section(Section section) {
        return label("section.", section.key());
    }

    public Text option(Option<?> option) {
        return label("option.", option.key());
    }

    public Optional<Text> hint(Option<?> option) {
        return optional("option." + option.key() + ".hint", "");
    }

    /** The same as {@link #value(Option, String, Options)} with every other option at its default. */
    public Text value(Option<?> option, String value) {
        return value(option, value, Options.NONE);
    }

    /**
     * A value, given as commands write it, in the player's words: "0.5 s" for 500 ms, and "No limit" for 0.
     *
     * @param options the other values, on which the length of a tick may depend
     */
    public Text value(Option<?> option, String value, Options options) {
        Optional<Kind.Whole> numbers = OptionTexts.numbersOf(option);
        if (numbers.isPresent()) {
            Kind.Whole whole = numbers.get();
            return whole.read(value)
                    .map(number -> guarded(value, () -> number(option, whole, number, options)))
                    .orElse(Text.of(value));
        }
        if (option.kind() instanceof Kind.Choice<?>) {
            return optional("option." + option.key() + "." + value, value).orElseGet(() -> label("choice.", value));
        }
        if (option.kind() instanceof Kind.Toggle) {
            return MESSAGES.text(Boolean.parseBoolean(value) ? "on" : "off");
        }
        return guarded(value, () -> option.describe(value).orElse(Text.of(value)));
    }

    private Text number(Option<?> option, Kind.Whole kind, int number, Options options) {
        String prefix = "option." + option.key() + ".";
        Optional<Text> named = find(prefix + (number == 0 ? "off" : number));
        if (named.isPresent()) {
            return named.get();
        }
        if (number == 0 && kind.canBeOff()) {
            return MESSAGES.text("off");
        }
        return option.timeUnit(options)
                .map(unit -> MESSAGES.text("seconds", BigDecimal.valueOf(unit.toMillis() * number, 3)))
                .or(() -> keyOf(prefix + "unit").map(key -> messages.text(key, number)))
                .orElse(Text.of(number));
    }

    private Text label(String kind, String key) {
        return guarded(key, () -> find(kind + key).orElseGet(() -> messages.text(kind + key)));
    }

    private Optional<Text> optional(String key, String otherwise) {
        return new Guard(broken)
                .get(() -> find(key), Optional.<Text>empty())
                .map(text -> guarded(otherwise, () -> text));
    }

    private Optional<Text> find(String key) {
        return keyOf(key).map(messages::text);
    }

    /** The game's own form of a key if its file has that, and otherwise the form that its games share. */
    private Optional<String> keyOf(String key) {
        return Stream.of(id + "." + key, key)
                .filter(each -> messages.find(each).isPresent())
                .findFirst();
    }

    /** A text is looked up only when it is shown, so that is where the guard has to be. */
    private Text guarded(String otherwise, Supplier<Text> text) {
        return locale -> new Guard(broken).get(() -> text.get().in(locale), otherwise);
    }
}
