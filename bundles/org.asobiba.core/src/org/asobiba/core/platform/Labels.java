package org.asobiba.core.platform;

import java.util.Optional;
import org.asobiba.core.Game;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** Finds a game's labels by the keys that {@link Game} documents. */
public record Labels(Messages messages, String id) {
    public Labels(Game<?, ?, ?> game) {
        this(game.messages(), game.id());
    }

    public Text name() {
        return messages.text(id + ".name");
    }

    public Text summary() {
        return messages.text(id + ".summary");
    }

    public Text level(String key) {
        return Level.CUSTOM.equals(key) ? Messages.beside(Labels.class).text("custom") : label("level." + key);
    }

    public Text section(Section section) {
        return label("section." + section.key());
    }

    public Text option(Option<?> option) {
        return label("option." + option.key());
    }

    public Optional<Text> hint(Option<?> option) {
        return find("option." + option.key() + ".hint");
    }

    /** A value, given as commands write it, in the words of the preference page. */
    public Text value(Option<?> option, String value) {
        if (option.kind() instanceof Kind.Choice<?>) {
            return find("option." + option.key() + "." + value).orElseGet(() -> label("choice." + value));
        }
        if (option.kind() instanceof Kind.Toggle) {
            return Messages.beside(Labels.class).text(Boolean.parseBoolean(value) ? "on" : "off");
        }
        return Text.of(value);
    }

    private Text label(String key) {
        return find(key).orElseGet(() -> messages.text(key));
    }

    private Optional<Text> find(String key) {
        return messages.find(id + "." + key).or(() -> messages.find(key));
    }
}
