package org.asobiba.cli.commands;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.asobiba.cli.launch.DisplayUnavailableException;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code asobiba [FILE]}. */
@Command(name = "asobiba")
final class OpenCommand implements Callable<Integer> {
    private static final Messages MESSAGES = Messages.beside(OpenCommand.class);
    private static final int FAILED = 1;

    private final Product product;
    private final Collection<String> commands;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE", arity = "0..1")
    private @Nullable Path file;

    @CommandLine.Option(names = "--version", versionHelp = true)
    private boolean wantsVersion;

    OpenCommand(Product product, Collection<String> commands) {
        this.product = product;
        this.commands = commands;
    }

    /** Takes a checked request to the window, or says why it cannot. */
    static int show(Product product, WindowRequest request, PrintWriter err) {
        if (!product.hasDisplay()) {
            String others = product.subcommands().keySet().stream()
                    .map(name -> ", " + name)
                    .collect(Collectors.joining());
            err.println("asobiba: "
                    + MESSAGES.text("no-display", "games, options, simulate, replay, people, statistics" + others)
                            .get());
            return FAILED;
        }
        try {
            OptionalInt exitCode = product.show(request);
            if (exitCode.isEmpty()) {
                err.println("asobiba: " + MESSAGES.text("no-answer").get());
            }
            return exitCode.orElse(FAILED);
        } catch (DisplayUnavailableException e) {
            Text cause = MESSAGES.text(e.getCause() instanceof LinkageError ? "no-toolkit" : "dead-display");
            err.println("asobiba: " + cause.get());
            return FAILED;
        }
    }

    @Override
    public Integer call() {
        Path named = file;
        return show(
                product,
                named == null ? new WindowRequest.Home() : checked(named),
                spec.commandLine().getErr());
    }

    private WindowRequest checked(Path named) {
        String word = named.toString();
        if (!Files.exists(named) && named.getNameCount() == 1 && !word.contains(".")) {
            boolean isGame = product.games().stream().anyMatch(game -> game.id().equals(word));
            Text unknown = MESSAGES.text(
                    isGame ? "game-as-command" : "no-such-command",
                    BadInput.excerpt(word),
                    String.join(", ", commands));
            throw new BadInput(product.whyAbsent(word).orElse(unknown));
        }
        if (SaveFormat.isMeantAsSave(named)) {
            product.replay(named);
        }
        return new WindowRequest.OpenFile(named.toAbsolutePath());
    }
}
