package org.asobiba.app.plugins;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.app.AdultCheck;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.files.FileOpener;
import org.asobiba.app.play.Navigator;
import org.asobiba.core.Background;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Plugin;
import org.asobiba.plugins.Plugins;
import org.asobiba.ui.frame.JobBackground;
import org.asobiba.ui.widgets.Sheet;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** What a player can do to plug-ins. Each action starts on the UI thread, and does its work in turn on another. */
@Creatable
@Singleton
final class PluginActions {
    private static final Messages MESSAGES = PluginManagerDialog.MESSAGES;

    private final Plugins plugins;
    private final Navigator navigator;
    private final FileOpener files;
    private final GameRegistry registry;
    private final AdultCheck adultCheck;
    private final Background background;
    private Optional<PluginManagerDialog> manager = Optional.empty();

    @Inject
    PluginActions(
            Plugins plugins,
            GameRegistry registry,
            Navigator navigator,
            FileOpener files,
            AdultCheck adultCheck,
            Display display) {
        this.plugins = plugins;
        this.registry = registry;
        this.navigator = navigator;
        this.files = files;
        this.adultCheck = adultCheck;
        background = JobBackground.serial(display, JobBackground::log);
    }

    void manage() {
        adultCheck.guard(navigator.shell(), this::openManager);
    }

    private void openManager() {
        PluginManagerDialog sheet = new PluginManagerDialog(navigator.shell(), plugins, registry, this);
        sheet.create();
        files.acceptDrops(sheet.getShell());
        manager = Optional.of(sheet);
        try {
            sheet.open();
        } finally {
            manager = Optional.empty();
        }
    }

    void reconcile() {
        inBackground(
                () -> {
                    plugins.reconcile();
                    return true;
                },
                "refused.change",
                done -> {});
    }

    void setEnabled(Plugin plugin, boolean enabled) {
        inBackground(() -> plugins.setEnabled(plugin.id(), enabled), "refused.change", changed -> {});
    }

    void askAndInstall() {
        FileDialog dialog = new FileDialog(front(), SWT.OPEN);
        dialog.setText(MESSAGES.text("choose").get());
        dialog.setFilterNames(
                MESSAGES.text("filter.packs").get(), MESSAGES.text("filter.all").get());
        dialog.setFilterExtensions("*.zip;*.ZIP", "*");
        dialog.openDialog().ifPresent(file -> install(Path.of(file)));
    }

    void install(Path file) {
        inBackground(() -> plugins.inspect(file), "refused.install", pack -> {
            Optional<Plugin> earlier = plugins.find(pack.info().id());
            if (adultCheck.passes(front()) && new InstallDialog(front(), pack.info(), earlier).open() == Window.OK) {
                inBackground(() -> plugins.install(pack), "refused.install", this::show);
            }
        });
    }

    void uninstall(Plugin plugin) {
        Text question = MESSAGES.text("uninstall.question", plugin.info().name());
        if (Sheet.confirm(front(), MESSAGES.text("title"), question, MESSAGES.text("uninstall"))) {
            inBackground(() -> plugins.uninstall(plugin.id()), "refused.change", gone -> {});
        }
    }

    /** Takes the player to where the new plug-in can be seen. */
    private void show(Plugin installed) {
        if (manager.isPresent()) {
            manager.get().reveal(installed.id());
        } else if (installed.state() == Plugin.State.OFF) {
            Sheet.tell(
                    front(),
                    MESSAGES.text("title"),
                    MESSAGES.text("still-off", installed.info().name()));
        } else if (navigator
                .active()
                .filter(tab ->
                        installed.info().games().containsKey(tab.installed().id()))
                .isEmpty()) {
            navigator.showHome();
        }
    }

    private Shell front() {
        return manager.map(PluginManagerDialog::getShell).orElseGet(navigator::shell);
    }

    private <T> void inBackground(Supplier<T> work, String refusalKey, Consumer<T> then) {
        background.start(
                task -> work.get(),
                then,
                reason -> Sheet.tell(front(), MESSAGES.text("title"), MESSAGES.text(refusalKey, reason)));
    }
}
