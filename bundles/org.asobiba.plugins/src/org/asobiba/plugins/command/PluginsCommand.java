package org.asobiba.plugins.command;

import java.io.Console;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.asobiba.cli.Subcommand;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Pack;
import org.asobiba.plugins.Plugin;
import org.asobiba.plugins.PluginInfo;
import org.asobiba.plugins.Plugins;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code asobiba plugins}. With no subcommand it lists them. */
@Component(service = Subcommand.class, property = Subcommand.NAME + "=plugins")
@Command(name = "plugins")
public final class PluginsCommand implements Subcommand, Runnable {
    private static final Messages MESSAGES = Messages.beside(PluginsCommand.class);

    private final Plugins plugins;

    @Spec
    private @Nullable CommandSpec spec;

    @Activate
    public PluginsCommand(@Reference Plugins plugins) {
        this.plugins = plugins;
    }

    @Override
    public void run() {
        list();
    }

    @Command
    void list() {
        List<Plugin> all = plugins.list();
        int width = all.stream().mapToInt(plugin -> plugin.id().length()).max().orElse(1);
        for (Plugin plugin : all) {
            PluginInfo info = plugin.info();
            String columns = String.format(
                    Locale.ROOT,
                    "%-" + width + "s  %-8s  %-7s  %-8s  ",
                    plugin.id(),
                    state(plugin),
                    info.version(),
                    plugin.fromPack() ? "pack" : "built-in");
            String games = String.join(", ", info.games().keySet());
            String problem =
                    plugin.problem().map(known -> "  " + known.summary().get()).orElse("");
            say(Text.of(columns + info.name().get() + (games.isEmpty() ? "" : " (" + games + ")") + problem));
        }
    }

    @Command
    void enable(@Parameters(paramLabel = "ID") String id) {
        Plugin plugin = running(plugins.setEnabled(id, true));
        say(MESSAGES.text("enabled", plugin.info().name()));
        warnOfProblem(plugin);
    }

    @Command
    void disable(@Parameters(paramLabel = "ID") String id) {
        say(MESSAGES.text("disabled", plugins.setEnabled(id, false).info().name()));
    }

    @Command
    void install(@Parameters(paramLabel = "FILE") Path file, @Option(names = {"-y", "--yes"}) boolean yes) {
        Pack pack = plugins.inspect(file);
        PluginInfo info = pack.info();
        Text provider = info.provider().get().isEmpty() ? MESSAGES.text("no-provider") : info.provider();
        say(MESSAGES.text("about", info.name(), info.version(), provider));
        say(MESSAGES.text("games", info.gameNames()));
        plugins.find(info.id())
                .ifPresent(old -> say(MESSAGES.text("replaces", old.info().version())));
        say(MESSAGES.text("rights"));
        if (!yes && !agrees()) {
            throw new BadInput(MESSAGES.text("declined"));
        }
        Plugin plugin = running(plugins.install(pack));
        say(MESSAGES.text(plugin.state() == Plugin.State.ON ? "installed" : "installed-off", info.name(), plugin.id()));
        warnOfProblem(plugin);
    }

    @Command
    void uninstall(@Parameters(paramLabel = "ID") String id) {
        say(MESSAGES.text("uninstalled", plugins.uninstall(id).info().name()));
    }

    /** Asks a person at a terminal. A script has agreed by giving the command. */
    private static boolean agrees() {
        // Java 22 to 24 otherwise give a console even where there is no terminal.
        System.setProperty("jdk.console", "java.base");
        Console console = System.console();
        if (console == null) {
            return true;
        }
        String answer = Objects.requireNonNullElse(
                console.readLine("%s ", MESSAGES.text("ask").get()), "");
        return Normalizer.normalize(answer, Normalizer.Form.NFKC).strip().matches("(?i)y|yes|はい");
    }

    private static Plugin running(Plugin plugin) {
        if (plugin.state() == Plugin.State.FAILED) {
            Text cause = plugin.problem().orElseThrow().summary();
            throw new BadInput(MESSAGES.text("not-running", plugin.info().name(), cause));
        }
        return plugin;
    }

    private void warnOfProblem(Plugin plugin) {
        PrintWriter err = Objects.requireNonNull(spec).commandLine().getErr();
        plugin.problem()
                .ifPresent(
                        problem -> err.println("asobiba: " + problem.summary().get()));
    }

    /** Scripts read this column, so it is the same in every language. */
    private static String state(Plugin plugin) {
        return switch (plugin.state()) {
            case ON -> "enabled";
            case OFF -> "disabled";
            case FAILED -> "failed";
        };
    }

    private void say(Text line) {
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        out.println(line.get());
        out.flush();
    }
}
