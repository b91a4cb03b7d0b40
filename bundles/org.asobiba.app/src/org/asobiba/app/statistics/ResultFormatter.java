package org.asobiba.app.statistics;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.app.InstalledGame;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Category;

/** Puts one game's stored results into words. They may name levels and options that its plug-in no longer has. */
record ResultFormatter(InstalledGame installed) {
    private static final Messages MESSAGES = Messages.beside(ResultFormatter.class);

    static Text date(Instant when) {
        return formatted(when, DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM));
    }

    static Text dateAndTime(Instant when) {
        return formatted(when, DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT));
    }

    static Text listed(List<Text> parts) {
        return locale -> Text.join(MESSAGES.text("comma").in(locale), parts).in(locale);
    }

    /** The step of the ladder, then whatever keeps this table apart from the step's own, such as a handicap. */
    Text table(Variant variant, Category category) {
        Optional<Options> options = optionsOf(variant);
        String step = options.map(known -> installed.ask(() -> installed.sheet().stepOf(known), Level.CUSTOM))
                .orElse(variant.level());
        List<Text> details = new ArrayList<>();
        if (category != Category.REGULAR) {
            details.add(category.label());
        }
        details.addAll(options.map(known -> installed.ask(() -> differences(step, known), List.<Text>of()))
                .orElseGet(() ->
                        variant.changes().entrySet().stream().map(Text::of).toList()));
        if (!details.isEmpty()
                && options.filter(known -> !installed.ask(() -> Lineups.hasLevel(installed.game(), known), true))
                        .isPresent()) {
            return listed(details);
        }
        boolean named = Level.CUSTOM.equals(step)
                || installed.sheet().levels().stream()
                        .anyMatch(level -> level.key().equals(step));
        Text level = named ? installed.labels().level(step) : Text.of(step);
        return details.isEmpty() ? level : MESSAGES.text("with-details", level, listed(details));
    }

    boolean hasScore() {
        return installed.ask(installed.game()::hasScore, true);
    }

    Text score(Variant variant, int score) {
        Optional<Options> options = optionsOf(variant);
        return installed.words(
                () -> installed.game().describeScore(score, options.orElseGet(installed.sheet()::defaults)));
    }

    /** Whether a variant has one seat, so that there is nobody to beat. */
    boolean isForOne(Variant variant) {
        return optionsOf(variant)
                .filter(options ->
                        installed.ask(() -> installed.game().players(options).size() == 1, false))
                .isPresent();
    }

    private List<Text> differences(String step, Options options) {
        Options plain = new Variant(step, Map.of()).applyTo(installed.sheet(), Options.NONE);
        Labels labels = installed.labels();
        return installed.sheet().options().stream()
                .filter(option ->
                        option.appliesTo(options) && !options.text(option).equals(plain.text(option)))
                .map(option -> MESSAGES.text(
                        "change", labels.option(option), labels.value(option, options.text(option), options)))
                .toList();
    }

    private Optional<Options> optionsOf(Variant variant) {
        return installed.ask(
                () -> {
                    try {
                        return Optional.of(variant.applyTo(installed.sheet(), Options.NONE));
                    } catch (BadInput fromAnotherVersion) {
                        return Optional.empty();
                    }
                },
                Optional.<Options>empty());
    }

    private static Text formatted(Instant when, DateTimeFormatter format) {
        return locale ->
                format.withLocale(locale).withZone(ZoneId.systemDefault()).format(when);
    }
}
