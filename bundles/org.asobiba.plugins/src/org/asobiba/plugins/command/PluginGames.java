package org.asobiba.plugins.command;

import java.util.Optional;
import org.asobiba.cli.launch.GameSource;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Plugins;
import org.asobiba.plugins.Problem;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Starts the plug-ins before any command runs, and explains why a game or command is absent or has failed. */
@Component
public final class PluginGames implements GameSource {
    private static final Messages MESSAGES = Messages.beside(PluginGames.class);

    private final Plugins plugins;

    @Activate
    public PluginGames(@Reference Plugins plugins) {
        this.plugins = plugins;
    }

    @Override
    public void start() {
        plugins.reconcile();
    }

    @Override
    public Text explain(Class<?> culprit, Throwable failure) {
        return Problem.during(plugins.nameOf(FrameworkUtil.getBundle(culprit)), failure)
                .summary();
    }

    @Override
    public Optional<Text> whyAbsent(String gameIdOrCommand) {
        return plugins.ownerOf(gameIdOrCommand)
                .or(() -> plugins.find(gameIdOrCommand))
                .flatMap(plugin -> switch (plugin.state()) {
                    case ON -> Optional.empty();
                    case OFF -> Optional.of(MESSAGES.text("absent.off", gameIdOrCommand, plugin.id()));
                    case FAILED ->
                        plugin.problem()
                                .map(problem -> MESSAGES.text(
                                        "absent.failed", gameIdOrCommand, plugin.id(), problem.summary()));
                });
    }
}
