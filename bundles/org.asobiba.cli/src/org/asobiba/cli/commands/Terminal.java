package org.asobiba.cli.commands;

import java.io.PrintWriter;
import java.util.List;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/** Runs one launch from its arguments to its exit code. */
final class Terminal {
    private static final Messages MESSAGES = Messages.beside(Terminal.class);
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;
    private static final int MAX_ARGUMENTS = 1000;
    private static final int LONGEST_ARGUMENT = 10_000;

    private final Product product;
    private final PrintWriter out;
    private final PrintWriter err;

    Terminal(Product product, PrintWriter out, PrintWriter err) {
        this.product = product;
        this.out = out;
        this.err = err;
    }

    int run(List<String> arguments) {
        try {
            if (arguments.size() > MAX_ARGUMENTS
                    || arguments.stream().anyMatch(each -> each.length() > LONGEST_ARGUMENT)) {
                throw new BadInput(MESSAGES.text("too-much", MAX_ARGUMENTS, LONGEST_ARGUMENT));
            }
            // The usual launch has nothing to parse, and need not wait for a parser to load.
            return arguments.isEmpty()
                    ? OpenCommand.show(product, new WindowRequest.Home(), err)
                    : new CommandTree(product, out, err).run(arguments);
        } catch (BadInput e) {
            err.println("asobiba: " + e.reason().get().replaceAll("\\R", " "));
            return BAD_INPUT;
        } catch (PluginFailures.CommandStopped e) {
            return FAILED;
        } finally {
            product.failures().lines().forEach(line -> err.println("asobiba: " + line));
            out.flush();
            err.flush();
        }
    }
}
