package org.asobiba.cli.commands;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.Game;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** The arguments that choose a game and its options, which {@code play} and {@code simulate} share. */
final class GameChoice {
    private static final Messages MESSAGES = Messages.beside(GameChoice.class);

    @Parameters(paramLabel = "GAME", descriptionKey = "game")
    private String game = "";

    @CommandLine.Option(names = "--level", paramLabel = "LEVEL")
    private @Nullable String level;

    @CommandLine.Option(names = "--seed", paramLabel = "N")
    private @Nullable String seed;

    @CommandLine.Option(names = "--set", paramLabel = "KEY=VALUE")
    private List<String> sets = new ArrayList<>();

    Game<?, ?, ?> game(Product product) {
        return product.game(game);
    }

    WindowRequest.Play request(Game<?, ?, ?> chosen) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String set : sets) {
            String[] parts = set.split("=", 2);
            if (parts.length < 2) {
                throw new BadInput(MESSAGES.text("bad-set", BadInput.excerpt(set), chosen.id()));
            }
            values.put(chosen.sheet().option(parts[0]).key(), parts[1]);
        }
        String key = level;
        return new WindowRequest.Play(chosen.id(), key == null ? Optional.empty() : Optional.of(key), seed(), values);
    }

    private OptionalLong seed() {
        String text = seed;
        if (text == null) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(Long.parseLong(text.strip()));
        } catch (NumberFormatException e) {
            throw new BadInput(MESSAGES.text(
                    "bad-seed", BadInput.excerpt(text), Text.of(Long.MIN_VALUE), Text.of(Long.MAX_VALUE)));
        }
    }
}
