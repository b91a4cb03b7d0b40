package org.asobiba.cli.commands;

import java.util.concurrent.Callable;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.Game;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code asobiba play GAME}, which starts from the player's own preferences. */
@Command(name = "play")
final class PlayCommand extends GameCommand implements Callable<Integer> {
    @Mixin
    private GameChoice choice = new GameChoice();

    PlayCommand(Product product) {
        super(product);
    }

    @Override
    public Integer call() {
        Game<?, ?, ?> game = choice.game(product);
        WindowRequest.Play request = ask(game, () -> choice.request(game));
        // Bad options are refused here, before any window.
        ask(game, () -> request.options(game, product.settings().options(game)));
        return OpenCommand.show(product, request, err());
    }
}
