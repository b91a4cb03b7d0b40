package org.asobiba.core.platform;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionMigration;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.BadInput;

/**
 * The options that shape a game, in their shortest form: a level and what differs from it. Statistics are kept apart
 * by variant, and a deal code carries one.
 *
 * @param level a level's key, or {@link Level#CUSTOM}, which counts its changes from the default level
 * @param changes option keys with their values as text
 */
public record Variant(String level, Map<String, String> changes) {
    public Variant {
        changes = Collections.unmodifiableMap(new TreeMap<>(changes));
    }

    public static Variant of(OptionSheet sheet, Options options) {
        String level = sheet.levelOf(options);
        Options plain = new Variant(level, Map.of()).applyTo(sheet, Options.NONE);
        Map<String, String> changes = new TreeMap<>();
        for (Option<?> option : sheet.options()) {
            if (option.role() != Option.Role.PERSONAL
                    && option.appliesTo(options)
                    && !options.text(option).equals(plain.text(option))) {
                changes.put(option.key(), options.text(option));
            }
        }
        return new Variant(level, changes);
    }

    /** This variant as the game's present version would write it, or unchanged if that cannot play it. */
    public Variant migrated(OptionSheet sheet) {
        OptionMigration migration = sheet.migration();
        if (migration.level(level).equals(level) && migration.options(changes).equals(changes)) {
            return this;
        }
        try {
            return of(sheet, applyTo(sheet, Options.NONE));
        } catch (BadInput e) {
            return this;
        }
    }

    /** This variant with the personal options of a player. */
    public Options applyTo(OptionSheet sheet, Options personal) {
        Options result = sheet.atLevel(Options.NONE, Level.CUSTOM.equals(level) ? sheet.defaultLevel() : level);
        for (Option<?> option : sheet.options()) {
            if (option.role() == Option.Role.PERSONAL && !result.get(option).equals(personal.get(option))) {
                result = result.withText(option, personal.text(option));
            }
        }
        return OptionTexts.read(sheet, result, changes);
    }
}
