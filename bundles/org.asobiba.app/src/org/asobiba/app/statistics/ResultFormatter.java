package org.asobiba.app.statistics;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.MissingResourceException;
import org.asobiba.core.Game;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Category;

/** Puts one game's stored results into words. They may name levels and options that its plug-in no longer has. */
record ResultFormatter(Game<?, ?, ?> game, Options preferred) {
    private static final Messages MESSAGES = Messages.beside(ResultFormatter.class);

    static Text date(Instant when) {
        return formatted(when, DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM));
    }

    static Text dateAndTime(Instant when) {
        return formatted(when, DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT));
    }

    Text name() {
        return new Labels(game).name();
    }

    /** The level, then whatever keeps this table apart from the level's own. */
    Text table(Variant variant, Category category) {
        List<Text> details = new ArrayList<>();
        if (category != Category.REGULAR) {
            details.add(category.label());
        }
        variant.changes().forEach((key, value) -> details.add(change(key, value)));
        Text level = orElse(new Labels(game).level(variant.level()), variant.level());
        Text listed =
                locale -> Text.join(MESSAGES.text("comma").in(locale), details).in(locale);
        return details.isEmpty() ? level : MESSAGES.text("with-details", level, listed);
    }

    Text score(Variant variant, int score) {
        try {
            return game.describeScore(score, variant.applyTo(game.sheet(), preferred));
        } catch (BadInput e) {
            return game.describeScore(score, preferred);
        }
    }

    private Text change(String key, String value) {
        try {
            Option<?> option = game.sheet().option(key);
            Labels labels = new Labels(game);
            return MESSAGES.text("change", labels.option(option), orElse(labels.value(option, value), value));
        } catch (BadInput e) {
            return Text.of(key + "=" + value);
        }
    }

    private static Text orElse(Text label, String key) {
        return locale -> {
            try {
                return label.in(locale);
            } catch (MissingResourceException e) {
                return key;
            }
        };
    }

    private static Text formatted(Instant when, DateTimeFormatter format) {
        return locale ->
                format.withLocale(locale).withZone(ZoneId.systemDefault()).format(when);
    }
}
