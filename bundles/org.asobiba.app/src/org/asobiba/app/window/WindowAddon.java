package org.asobiba.app.window;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.List;
import org.asobiba.app.Appearance;
import org.asobiba.app.Commands;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.GeneralOptions;
import org.asobiba.app.files.FileOpener;
import org.asobiba.app.play.Navigator;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.plugins.Plugins;
import org.asobiba.storage.People;
import org.asobiba.storage.Settings;
import org.asobiba.storage.Store;
import org.asobiba.ui.frame.UiThread;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuItem;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;

/** Turns the workbench's window into ours as it is rendered, and serves the requests of launches. */
public final class WindowAddon {
    private static final int SMALLEST_WIDTH = 640;
    private static final int SMALLEST_HEIGHT = 440;

    private final Navigator navigator;
    private final FileOpener files;
    private final Settings settings;
    private final People people;
    private final Plugins plugins;
    private final GameRegistry registry;
    private final MWindow window;

    @Inject
    WindowAddon(
            MApplication application,
            Navigator navigator,
            FileOpener files,
            Store store,
            Plugins plugins,
            GameRegistry registry) {
        this.registry = registry;
        this.plugins = plugins;
        this.navigator = navigator;
        this.files = files;
        settings = store.sharedSettings();
        people = store.people();
        window = application.getChildren().get(0);
    }

    @PostConstruct
    void listen(
            IEventBroker events,
            Display display,
            Launch launch,
            Appearance appearance,
            EModelService model,
            Commands commands) {
        WindowBounds bounds = new WindowBounds(settings);
        bounds.restore(window, display);
        events.subscribe(UIEvents.UIElement.TOPIC_WIDGET, event -> {
            Object widget = event.getProperty(UIEvents.EventTags.NEW_VALUE);
            if (widget instanceof Shell shell) {
                bounds.follow(shell);
                adopt(shell);
            } else if (widget instanceof CTabFolder folder) {
                TabStrip.install(folder, registry);
            } else if (widget instanceof Menu menu) {
                menu.addListener(SWT.Show, shown -> tickMute(model));
            }
        });
        events.subscribe(UIEvents.ElementContainer.TOPIC_SELECTEDELEMENT, event -> {
            navigator.tellAttention();
        });
        events.subscribe(UIEvents.UILifeCycle.APP_STARTUP_COMPLETE, event -> {
            // On GTK the menu bar takes its room only after the first layout.
            navigator.shell().layout(true, true);
            // Windows gives a window that has just opened its first control, the tabs, whatever had the focus before.
            if (display.getFocusControl() instanceof CTabFolder) {
                navigator.showHome();
            }
            serve(launch.first());
            MacIntegration.of(display).connect(commands, file -> serve(new WindowRequest.OpenFile(file)));
            launch.later().listen(request -> {
                // A command may have added the person that it names a moment ago.
                people.reload().join();
                if (request instanceof WindowRequest.PeopleChanged) {
                    return;
                }
                // The game that it asks for may have been installed or switched on a moment ago.
                plugins.reconcile();
                new UiThread(display).execute(() -> {
                    navigator.shell().setMinimized(false);
                    navigator.shell().forceActive();
                    serve(request);
                });
            });
        });
        appearance.onNewLanguage(() -> relabel(model));
    }

    private void adopt(Shell shell) {
        shell.setMinimumSize(SMALLEST_WIDTH, SMALLEST_HEIGHT);
        navigator.followAttention(shell);
        files.acceptDrops(shell);
    }

    private void serve(WindowRequest request) {
        if (request instanceof WindowRequest.OpenFile open) {
            files.open(List.of(open.file()));
        } else if (request instanceof WindowRequest.Play play) {
            navigator.attempt(() -> {
                play.person().ifPresent(people::choose);
                navigator.play(play);
            });
        } else if (request instanceof WindowRequest.Continue resume) {
            navigator.attempt(() -> {
                resume.person().ifPresent(people::choose);
                navigator.open(registry.require(resume.gameId()));
            });
        }
    }

    private void tickMute(EModelService model) {
        if (model.find("org.asobiba.item.mute", window.getMainMenu()) instanceof MMenuItem item) {
            item.setSelected(settings.get(GeneralOptions.MUTE));
        }
    }

    private void relabel(EModelService model) {
        model.findElements(window, null, MUIElement.class, null, EModelService.ANYWHERE | EModelService.IN_MAIN_MENU)
                .forEach(MUIElement::updateLocalization);
        navigator.relabel();
    }
}
