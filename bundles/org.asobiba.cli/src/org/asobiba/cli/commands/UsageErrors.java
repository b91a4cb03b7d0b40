package org.asobiba.cli.commands;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Puts picocli's complaints into one line in the player's language, with what is allowed. */
final class UsageErrors {
    private static final Messages MESSAGES = Messages.beside(UsageErrors.class);

    private UsageErrors() {}

    static BadInput explain(CommandLine.ParameterException complaint) {
        CommandSpec command = complaint.getCommandLine().getCommandSpec();
        if (complaint.getCause() instanceof BadInput bad) {
            return bad;
        }
        // A misspelt flag also leaves a required one missing, and the misspelling is the cause.
        List<String> unmatched = complaint instanceof CommandLine.UnmatchedArgumentException unknown
                ? unknown.getUnmatched()
                : complaint.getCommandLine().getUnmatchedArguments();
        Text cause = unmatched.isEmpty() ? cause(complaint) : unknown(unmatched.get(0));
        return new BadInput(MESSAGES.text("misuse", cause, usage(command)));
    }

    private static Text unknown(String argument) {
        return MESSAGES.text(argument.startsWith("-") ? "unknown-flag" : "unexpected", BadInput.excerpt(argument));
    }

    private static Text cause(CommandLine.ParameterException complaint) {
        if (complaint instanceof CommandLine.MissingParameterException missing) {
            return MESSAGES.text("missing", form(missing.getMissing().get(0)));
        }
        if (complaint instanceof CommandLine.OverwrittenOptionException twice) {
            return MESSAGES.text("twice", name(twice.getOverwritten()));
        }
        ArgSpec argument = complaint.getArgSpec();
        if (argument != null && complaint.getValue() != null) {
            return MESSAGES.text("bad-argument", name(argument), BadInput.excerpt(complaint.getValue()));
        }
        return complaint.getCommandLine().getSubcommands().isEmpty()
                ? Text.of(String.valueOf(complaint.getMessage()))
                : MESSAGES.text("missing", "COMMAND");
    }

    private static String usage(CommandSpec command) {
        if (command.parent() == null) {
            return "asobiba [FILE], asobiba COMMAND, asobiba --version, asobiba --help";
        }
        StringJoiner words = new StringJoiner(" ").add(command.qualifiedName());
        if (!command.subcommands().isEmpty()) {
            words.add(String.join("|", command.subcommands().keySet()));
        }
        Stream.<ArgSpec>concat(
                        command.positionalParameters().stream(),
                        command.options().stream().filter(each -> !each.usageHelp()))
                .filter(each -> !each.hidden())
                .forEach(each -> words.add(each.required() ? form(each) : "[" + form(each) + "]"));
        return words.toString();
    }

    private static String form(ArgSpec argument) {
        return argument.isOption() && argument.arity().max() > 0
                ? name(argument) + " " + argument.paramLabel()
                : name(argument);
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }
}
