package org.asobiba.cli.commands;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.Game;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.storage.People;
import org.asobiba.storage.PersonId;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code asobiba play GAME}, which starts from the player's own preferences. */
@Command(name = "play")
final class PlayCommand extends GameCommand implements Callable<Integer> {
    @Mixin
    private GameChoice choice = new GameChoice();

    @CommandLine.Option(names = "--person", paramLabel = "NAME")
    private @Nullable String person;

    @CommandLine.Option(names = "--continue")
    private boolean resume;

    PlayCommand(Product product) {
        super(product);
    }

    @Override
    public Integer call() {
        Game<?, ?, ?> game = choice.game(product);
        WindowRequest.Play request = ask(game, () -> choice.request(game));
        String name = person;
        People people = product.store().people();
        PersonId player = (name == null ? people.current() : people.named(name)).id();
        if (resume) {
            if (request.level().isPresent()
                    || request.seed().isPresent()
                    || !request.sets().isEmpty()) {
                throw new BadInput(Messages.beside(PlayCommand.class).text("continue-with-options"));
            }
            Optional<PersonId> chosen = name == null ? Optional.empty() : Optional.of(player);
            return OpenCommand.show(product, new WindowRequest.Continue(request.gameId(), chosen), err());
        }
        // Bad options are refused here, before any window.
        ask(game, () -> request.options(game, product.store().settings(player).options(game)));
        return OpenCommand.show(product, name == null ? request : request.playedBy(player), err());
    }
}
