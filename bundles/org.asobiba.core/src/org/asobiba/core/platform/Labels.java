package org.asobiba.core.platform;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.core.Game;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * Finds a game's labels by the keys that {@link Game} documents.
 *
 * @param broken is told of a label that is missing or cannot be formatted, whose key is then shown in its place
 */
public record Labels(Messages messages, String id, Consumer<Throwable> broken) {
    /** Labels of which a broken one throws when it is shown. */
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
        return Level.CUSTOM.equals(key) ? Messages.beside(Labels.class).text("custom") : label("level.", key);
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

    /** A value, given as commands write it, in the words of the preference page. */
    public Text value(Option<?> option, String value) {
        if (option.kind() instanceof Kind.Choice<?>) {
            return optional("option." + option.key() + "." + value, value).orElseGet(() -> label("choice.", value));
        }
        if (option.kind() instanceof Kind.Toggle) {
            return Messages.beside(Labels.class).text(Boolean.parseBoolean(value) ? "on" : "off");
        }
        return Text.of(value);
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
        return messages.find(id + "." + key).or(() -> messages.find(key));
    }

    /** A text is looked up only when it is shown, so that is where the guard has to be. */
    private Text guarded(String otherwise, Supplier<Text> text) {
        return locale -> new Guard(broken).get(() -> text.get().in(locale), otherwise);
    }
}
