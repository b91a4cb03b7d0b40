package org.asobiba.app.plugins;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.Notices;
import org.asobiba.app.files.FileOpener;
import org.asobiba.plugins.Plugin;
import org.asobiba.plugins.Plugins;
import org.asobiba.ui.frame.UiThread;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Takes dropped packs, follows what other processes change, and says when a plug-in could not start. */
public final class PluginsAddon {
    private final Plugins plugins;
    private final GameRegistry registry;
    private final Notices notices;
    private final Set<String> told = new HashSet<>();
    private Optional<TabRestorer> tabRestorer = Optional.empty();

    @Inject
    PluginsAddon(Plugins plugins, GameRegistry registry, Notices notices) {
        this.plugins = plugins;
        this.registry = registry;
        this.notices = notices;
    }

    @PostConstruct
    void start(PluginActions actions, Display display, FileOpener files, IEclipseContext context) {
        files.addHandler(PluginsAddon::isMeantAsPack, actions::install);
        // "asobiba plugins …" is typed in a terminal, so its effect is looked for when the focus comes back. No timer
        // is needed.
        display.addFilter(SWT.Activate, event -> {
            if (event.widget instanceof Shell) {
                actions.reconcile();
            }
        });
        UiThread ui = new UiThread(display);
        // The UI thread takes its work in order, so the tabs are noted before it is asked to close them.
        plugins.beforeUpdate(pack -> ui.execute(() -> tabRestorer(context).remember(pack)));
        Runnable listener = () -> ui.execute(this::tellOfFailures);
        plugins.addListener(listener);
        display.disposeExec(() -> plugins.removeListener(listener));
        listener.run();
    }

    private TabRestorer tabRestorer(IEclipseContext context) {
        tabRestorer = tabRestorer.or(() -> Optional.of(ContextInjectionFactory.make(TabRestorer.class, context)));
        return tabRestorer.orElseThrow();
    }

    /** A plug-in that brought no game has no part of its own in which to say why. */
    private void tellOfFailures() {
        List<Plugin> absent = plugins.list().stream()
                .filter(plugin ->
                        plugin.state() != Plugin.State.OFF && plugin.problem().isPresent())
                .filter(plugin -> plugin.info().games().keySet().stream()
                        .allMatch(game -> registry.find(game).isEmpty()))
                .toList();
        told.retainAll(absent.stream().map(Plugin::id).toList());
        for (Plugin plugin : absent) {
            if (told.add(plugin.id())) {
                notices.tell(PluginManagerDialog.MESSAGES.text(
                        "notice", plugin.info().name()));
            }
        }
    }

    /** By name or by content, so that a damaged or renamed pack gets a pack's explanation. */
    private static boolean isMeantAsPack(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            return true;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(4), new byte[] {'P', 'K', 3, 4});
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** The command {@code org.asobiba.plugins}. */
    public static final class Open {
        @Execute
        void execute(PluginActions actions) {
            actions.manage();
        }
    }
}
