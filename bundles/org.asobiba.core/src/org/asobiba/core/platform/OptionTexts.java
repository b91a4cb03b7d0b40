package org.asobiba.core.platform;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.Game;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Option;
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

    /** The numbers as which an option is written, if it is a whole number or a time. */
    public static Optional<Kind.Whole> numbersOf(Option<?> option) {
        if (option.kind() instanceof Kind.Time time) {
            return Optional.of(time.count());
        }
        return option.kind() instanceof Kind.Whole whole ? Optional.of(whole) : Optional.empty();
    }

    /** The base with the texts set on it, which an earlier version of the game may have written. Each value is checked by itself. */
    public static Options read(OptionSheet sheet, Options base, Map<String, String> texts) {
        Options result = base;
        try {
            for (Map.Entry<String, String> entry :
                    sheet.migration().options(texts).entrySet()) {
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
