package org.asobiba.core.platform;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.core.text.BadInput;

/** Works out who can sit at a game, and what else can be chosen, from its options alone. */
public final class Lineups {
    /** Bounds the search in a game with very many set-up options. */
    private static final int MAX_CANDIDATES = 2000;

    private Lineups() {}

    /** The computers that the levels seat. */
    public static List<Player.Computer> opponents(Game<?, ?, ?> game, Options options) {
        OptionSheet sheet = game.sheet();
        Options usual = options;
        for (Option<?> option : sheet.options()) {
            if (option.role() == Option.Role.SETUP) {
                usual = usual.withText(option, sheet.defaults().text(option));
            }
        }
        return atEachLevel(sheet, usual)
                .flatMap(atLevel -> playersIfSound(game, atLevel).stream())
                .filter(Player.Computer.class::isInstance)
                .map(Player.Computer.class::cast)
                .distinct()
                .toList();
    }

    /** Options that seat these players. What the given options say is tried first, so that little changes. */
    public static Optional<Options> search(Game<?, ?, ?> game, List<Player> players, Options options) {
        List<Options> candidates = Stream.concat(Stream.of(options), atEachLevel(game.sheet(), options))
                .toList();
        for (Option<?> option : game.sheet().options()) {
            if (option.role() == Option.Role.SETUP) {
                Stream<Options> varied = candidates.stream()
                        .flatMap(base -> valuesOf(option).stream().map(value -> base.withText(option, value)));
                candidates = Stream.concat(candidates.stream(), varied)
                        .distinct()
                        .limit(MAX_CANDIDATES)
                        .toList();
            }
        }
        return candidates.stream()
                .filter(candidate -> playersIfSound(game, candidate).equals(players))
                .findFirst();
    }

    /** The key of the level that these options amount to, unless the level {@linkplain #hasLevel makes no difference}. */
    public static Optional<String> levelOf(Game<?, ?, ?> game, Options options) {
        return hasLevel(game, options) ? Optional.of(game.sheet().levelOf(options)) : Optional.empty();
    }

    /** Whether the level makes any difference. It makes none between two people where levels only set the computer. */
    public static boolean hasLevel(Game<?, ?, ?> game, Options options) {
        try {
            return game.sheet().levels().size() == 1
                    || atEachLevel(game.sheet(), options)
                            .anyMatch(other -> !game.rules(other).equals(game.rules(options))
                                    || !game.players(other).equals(game.players(options)));
        } catch (BadOption e) {
            return true;
        }
    }

    /** The same for a stored variant. One that this version of the game cannot play is taken to have one. */
    public static boolean hasLevel(Game<?, ?, ?> game, Variant variant) {
        try {
            return hasLevel(game, variant.applyTo(game.sheet(), Options.NONE));
        } catch (BadInput fromAnotherVersion) {
            return true;
        }
    }

    /** A row for each choice that neither belongs to the level nor changes who plays. */
    public static List<Picker> pickers(Game<?, ?, ?> game, Options options) {
        return game.sheet().options().stream()
                .filter(option -> option.role() != Option.Role.LEVEL && option.appliesTo(options))
                .filter(option -> option.kind() instanceof Kind.Choice<?>)
                .filter(option -> valuesOf(option).stream()
                        .allMatch(value -> playersIfSound(game, options.withText(option, value))
                                .equals(game.players(options))))
                .map(option -> picker(new Labels(game), option))
                .toList();
    }

    private static <T> Picker picker(Labels labels, Option<T> option) {
        List<Picker.Item> items = valuesOf(option).stream()
                .map(value -> new Picker.Item(
                        labels.value(option, value),
                        Preset.of(option, option.kind().read(value).orElseThrow())))
                .toList();
        return new Picker(option.key(), labels.option(option), items);
    }

    private static Stream<Options> atEachLevel(OptionSheet sheet, Options options) {
        return sheet.levels().stream().map(level -> sheet.atStep(options, level.key()));
    }

    private static List<String> valuesOf(Option<?> option) {
        if (option.kind() instanceof Kind.Choice<?> choice) {
            return choice.names();
        }
        return option.kind() instanceof Kind.Toggle ? List.of("false", "true") : List.of();
    }

    /** No players at all if the values do not go together. */
    public static List<Player> playersIfSound(Game<?, ?, ?> game, Options options) {
        try {
            game.rules(options);
            return game.players(options);
        } catch (BadOption e) {
            return List.of();
        }
    }
}
