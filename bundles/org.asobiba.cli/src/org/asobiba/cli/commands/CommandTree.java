package org.asobiba.cli.commands;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.cli.Subcommand;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Parses arguments and runs the command that they name. Only that command is loaded, unless help lists them all. */
final class CommandTree {
    private static final Messages MESSAGES = Messages.beside(CommandTree.class);
    private static final int HELP_WIDTH = 100;

    private final Map<String, Supplier<? extends Optional<?>>> byName = new LinkedHashMap<>();
    private final Product product;
    private final PrintWriter out;
    private final PrintWriter err;

    CommandTree(Product product, PrintWriter out, PrintWriter err) {
        this.product = product;
        this.out = out;
        this.err = err;
        byName.put("play", () -> Optional.of(new PlayCommand(product)));
        byName.put("games", () -> Optional.of(new GamesCommand(product)));
        byName.put("options", () -> Optional.of(new OptionsCommand(product)));
        byName.put("simulate", () -> Optional.of(new SimulateCommand(product)));
        byName.put("replay", () -> Optional.of(new ReplayCommand(product)));
        byName.put("people", () -> Optional.of(new PeopleCommand(product)));
        byName.put("statistics", () -> Optional.of(new StatisticsCommand(product)));
        product.subcommands().forEach(byName::putIfAbsent);
    }

    int run(List<String> typed) {
        List<String> arguments = "help".equals(typed.get(0))
                ? Stream.concat(typed.stream().skip(1), Stream.of("--help")).toList()
                : typed;
        try {
            CommandLine.ParseResult parsed = tree(arguments).parseArgs(arguments.toArray(String[]::new));
            return parsed.hasSubcommand()
                            && parsed.subcommand().commandSpec().userObject() instanceof Subcommand pluginCode
                    ? product.failures().require(pluginCode, () -> execute(parsed))
                    : execute(parsed);
        } catch (CommandLine.ParameterException e) {
            throw UsageErrors.explain(e);
        }
    }

    private static int execute(CommandLine.ParseResult parsed) {
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (CommandLine.ParameterException e) {
            throw UsageErrors.explain(e);
        } catch (CommandLine.ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private CommandLine tree(List<String> arguments) {
        CommandLine root = new CommandLine(new OpenCommand(product, byName.keySet()));
        root.getCommandSpec().version("Asobiba " + product.version());
        String first = arguments.get(0).toLowerCase(Locale.ROOT);
        if (!byName.containsKey(first) && arguments.size() > 1) {
            // Otherwise the complaint would be about its second word.
            product.whyAbsent(first).ifPresent(cause -> {
                throw new BadInput(cause);
            });
        }
        boolean wantsHelp = arguments.contains("--help") || arguments.contains("-h");
        HelpTexts texts = new HelpTexts();
        for (String name : byName.keySet()) {
            if (name.equals(first) || wantsHelp && !byName.containsKey(first)) {
                Optional<?> command = Objects.requireNonNull(byName.get(name)).get();
                if (command.isEmpty() && name.equals(first)) {
                    throw new BadInput(product.whyAbsent(name).orElse(MESSAGES.text("broken-command", name)));
                }
                command.ifPresent(each -> {
                    root.addSubcommand(name, each);
                    texts.addBeside(each.getClass());
                });
            }
        }
        offerHelp(root);
        if (wantsHelp) {
            texts.addBeside(CommandTree.class);
            root.setResourceBundle(texts).setUsageHelpWidth(HELP_WIDTH).setUsageHelpLongOptionsMaxWidth(HELP_WIDTH / 3);
        }
        return root.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setSubcommandsCaseInsensitive(true)
                .setOptionsCaseInsensitive(true)
                .setSeparator("=")
                .registerConverter(Path.class, CommandTree::path);
    }

    private static void offerHelp(CommandLine command) {
        if (command.getCommandSpec().findOption("--help") == null) {
            String[] names = command.getCommandSpec().findOption("-h") == null
                    ? new String[] {"-h", "--help"}
                    : new String[] {"--help"};
            command.getCommandSpec()
                    .addOption(OptionSpec.builder(names).usageHelp(true).build());
        }
        command.getCommandSpec().usageMessage().sortOptions(false).sortSynopsis(false);
        command.getSubcommands().values().forEach(CommandTree::offerHelp);
    }

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new BadInput(MESSAGES.text("bad-path", BadInput.excerpt(text)));
        }
    }
}
