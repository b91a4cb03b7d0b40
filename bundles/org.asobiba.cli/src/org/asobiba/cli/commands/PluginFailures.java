package org.asobiba.cli.commands;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.asobiba.core.Game;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** Guards a command's calls into plug-ins, and keeps one line for each failure, to be printed in place of a stack trace. */
final class PluginFailures {
    private final BiFunction<Class<?>, Throwable, Text> explain;
    private final Set<String> lines = new LinkedHashSet<>();

    /** The function logs a failure of the plug-in that a class belongs to, and puts it into words. */
    PluginFailures(BiFunction<Class<?>, Throwable, Text> explain) {
        this.explain = explain;
    }

    /** For a call that the command can do without. */
    Guard guard(Object pluginCode) {
        return new Guard(failure ->
                lines.add(explain.apply(pluginCode.getClass(), failure).get()));
    }

    /** Labels of which a missing one is reported, and shown as its key. */
    Labels labels(Game<?, ?, ?> game) {
        return new Labels(game.messages(), game.id(), failure -> guard(game).fail(failure));
    }

    /**
     * For work that the command cannot do without. A {@link BadInput} passes through.
     *
     * @throws CommandStopped if the work throws anything else
     */
    <T> T require(Object pluginCode, Supplier<T> work) {
        try {
            return withReasonInWords(work);
        } catch (BadInput | CommandStopped | OutOfMemoryError e) {
            throw e;
        } catch (RuntimeException | Error e) {
            guard(pluginCode).fail(e);
            throw new CommandStopped();
        }
    }

    Set<String> lines() {
        return lines;
    }

    /** A reason is looked up only when it is shown, and its message may be missing too. */
    private static <T> T withReasonInWords(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInput e) {
            throw new BadInput(Text.of(e.reason().get()));
        }
    }

    /** Ends a command after a failure that is among the {@link #lines}. */
    static final class CommandStopped extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
