package org.asobiba.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.text.Text;

/** Checks that each label which {@link Game} documents is there in both languages. */
final class LabelCheck {
    private final Game<?, ?, ?> game;
    private final List<String> missing = new ArrayList<>();

    LabelCheck(Game<?, ?, ?> game) {
        this.game = game;
    }

    void run() {
        Stream.of(".name", ".summary").forEach(key -> need(List.of(game.id() + key)));
        if (game.hasScore()) {
            need(List.of(game.id() + ".score"));
        }
        OptionSheet sheet = game.sheet();
        sheet.levels().forEach(level -> need(keys("level." + level.key())));
        sheet.sections().forEach(section -> need(keys("section." + section.key())));
        sheet.options().forEach(this::checkOption);
        assertEquals(List.of(), missing, "labels are missing");
        assertReadable(game.describeScore(1, sheet.defaults()));
    }

    static void assertReadable(Text text) {
        assertFalse(
                text.in(Locale.ENGLISH).isBlank() || text.in(Locale.JAPANESE).isBlank(), "a text says nothing");
    }

    private void checkOption(Option<?> option) {
        String key = "option." + option.key();
        need(keys(key));
        firstOf(keys(key + ".hint")).ifPresent(this::needJapanese);
        firstOf(keys(key + ".unit")).ifPresent(this::needJapanese);
        firstOf(keys(key + ".off")).ifPresent(this::needJapanese);
        if (option.kind() instanceof Kind.Choice<?> choice) {
            choice.names().forEach(value -> need(keys(key + "." + value, "choice." + value)));
        }
    }

    /** The keys under which a label may stand, in the order in which the platform looks. */
    private List<String> keys(String... shared) {
        return Stream.of(shared)
                .flatMap(key -> Stream.of(game.id() + "." + key, key))
                .toList();
    }

    private Optional<String> firstOf(List<String> keys) {
        return keys.stream()
                .filter(key -> game.messages().find(key).isPresent())
                .findFirst();
    }

    private void need(List<String> keys) {
        firstOf(keys).ifPresentOrElse(this::needJapanese, () -> missing.add(keys.get(0) + " in English"));
    }

    private void needJapanese(String key) {
        if (!game.messages().isTranslated(key, Locale.JAPANESE)) {
            missing.add(key + " in Japanese");
        }
        assertReadable(game.messages().text(key, 1));
    }
}
