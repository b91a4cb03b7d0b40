package org.asobiba.core.platform;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.asobiba.core.Game;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** Options to and from the keys and texts of a command or a file, where a refusal has to name the key. */
public final class OptionTexts {
    private OptionTexts() {}

    public static Map<String, String> write(OptionSheet sheet, Options options) {
        Map<String, String> texts = new LinkedHashMap<>();
        sheet.options().forEach(option -> texts.put(option.key(), options.text(option)));
        return texts;
    }

    /** The base with the texts set on it. Each value is checked by itself. */
    public static Options read(OptionSheet sheet, Options base, Map<String, String> texts) {
        Options result = base;
        try {
            for (Map.Entry<String, String> entry : texts.entrySet()) {
                result = result.withText(sheet.option(entry.getKey()), entry.getValue());
            }
        } catch (BadOption e) {
            throw named(e);
        }
        return result;
    }

    /** The options, if their values go together. */
    public static Options checked(Game<?, ?, ?> game, Options options) {
        try {
            game.rules(options);
        } catch (BadOption e) {
            throw named(e);
        }
        return options;
    }

    private static BadInput named(BadOption refusal) {
        return new BadInput(Text.join(": ", List.of(Text.of(refusal.key()), refusal.reason())));
    }
}
