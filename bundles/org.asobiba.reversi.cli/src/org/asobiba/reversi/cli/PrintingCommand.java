package org.asobiba.reversi.cli;

import java.io.PrintWriter;
import java.time.Duration;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What the commands share: their writers, their words and the checks on their numbers. */
abstract class PrintingCommand implements Runnable {
    private static final Messages MESSAGES = Messages.beside(PrintingCommand.class);
    private static final int LONGEST_MILLIS = 3_600_000;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Prints a line at once, as the next may be long in coming. */
    static void print(PrintWriter writer, String line) {
        writer.println(line);
        writer.flush();
    }

    static Text words(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }

    static int within(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInput(words("out-of-range", name, value, least, most));
        }
        return value;
    }

    static Duration thinkingTime(int millis) {
        return Duration.ofMillis(within("--time-ms", millis, 1, LONGEST_MILLIS));
    }
}
