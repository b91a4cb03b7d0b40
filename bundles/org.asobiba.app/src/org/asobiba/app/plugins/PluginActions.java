package org.asobiba.app.plugins;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.files.FileOpener;
import org.asobiba.app.window.Navigator;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Plugin;
import org.asobiba.plugins.Plugins;
import org.asobiba.ui.frame.UiThread;
import org.asobiba.ui.widgets.Sheet;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** What a player can do to plug-ins. Each action starts on the UI thread, and does its work in turn on another. */
final class PluginActions {
    private static final Messages MESSAGES = PluginManagerDialog.MESSAGES;

    private final Plugins plugins;
    private final Navigator navigator;
    private final FileOpener files;
    private final UiThread ui;
    private final Executor worker =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread thread = new Thread(task, "Plug-ins");
                thread.setDaemon(true);
                return thread;
            });
    private Optional<PluginManagerDialog> manager = Optional.empty();

    PluginActions(Plugins plugins, Navigator navigator, FileOpener files, UiThread ui) {
        this.plugins = plugins;
        this.navigator = navigator;
        this.files = files;
        this.ui = ui;
    }

    void manage(GameRegistry registry) {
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
        worker.execute(plugins::reconcile);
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
            if (new InstallDialog(front(), pack.info(), earlier).open() == Window.OK) {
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
        } else {
            navigator.showHome();
        }
    }

    private Shell front() {
        return manager.map(PluginManagerDialog::getShell).orElseGet(navigator::shell);
    }

    private <T> void inBackground(Supplier<T> work, String refusalKey, Consumer<T> then) {
        CompletableFuture.supplyAsync(work, worker)
                .whenComplete((result, failure) -> ui.execute(() -> {
                    if (failure == null) {
                        then.accept(result);
                    } else if (UiThread.causeOf(failure) instanceof BadInput refusal) {
                        Sheet.tell(front(), MESSAGES.text("title"), MESSAGES.text(refusalKey, refusal.reason()));
                    } else {
                        throw new CompletionException(failure);
                    }
                }));
    }
}
