package org.asobiba.app;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.asobiba.core.Game;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Plugins;
import org.asobiba.ui.GameView;
import org.asobiba.ui.frame.Guard;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/** The games on offer, which follow the Game and GameView services. It changes and is read on the UI thread. */
public final class GameRegistry {
    private static final Messages MESSAGES = Messages.beside(GameRegistry.class);

    private final Display display;
    private final Plugins plugins;
    private final List<Object> services = new CopyOnWriteArrayList<>();
    private final List<ServiceTracker<Object, Object>> trackers = new ArrayList<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private List<InstalledGame> games = List.of();

    @Inject
    public GameRegistry(Display display, Plugins plugins) {
        this.display = display;
        this.plugins = plugins;
        BundleContext context = FrameworkUtil.getBundle(GameRegistry.class).getBundleContext();
        trackers.add(new Tracker(context, Game.class));
        trackers.add(new Tracker(context, GameView.class));
        trackers.forEach(ServiceTracker::open);
        display.disposeExec(() -> {
            listeners.clear();
            trackers.forEach(ServiceTracker::close);
        });
    }

    public List<InstalledGame> games() {
        return games;
    }

    public Optional<InstalledGame> find(String gameId) {
        return games.stream().filter(installed -> installed.id().equals(gameId)).findFirst();
    }

    /** The game, or a {@link BadInput} that says why it is not here. */
    public InstalledGame require(String gameId) {
        return find(gameId)
                .orElseThrow(() -> new BadInput(plugins.ownerOf(gameId)
                        .map(plugin -> MESSAGES.text(
                                "game.off", gameId, plugin.nameplate().name()))
                        .orElseGet(() -> MESSAGES.text("game.missing", gameId))));
    }

    /** Logs what a game threw, and has the plug-in manager show it. */
    public void report(String gameId, Throwable failure) {
        ILog.of(GameRegistry.class).error("The game " + gameId + " failed", failure);
        plugins.report(gameId, failure);
    }

    /** Asks a game something outside its part, where a failure must not spoil what belongs to the others. */
    public <T> T ask(InstalledGame installed, Supplier<T> question, T otherwise) {
        return new Guard(failure -> report(installed.id(), failure)).get(question, otherwise);
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    private void update() {
        List<InstalledGame> found = new ArrayList<>();
        for (Object service : services) {
            if (service instanceof GameView view) {
                Guard guard = new Guard(failure -> {
                    ILog.of(GameRegistry.class).error("A game cannot be offered", failure);
                    plugins.report(FrameworkUtil.getBundle(view.getClass()), failure);
                });
                guard.run(() -> offerOf(view).ifPresent(found::add));
            }
        }
        found.sort(Comparator.comparingInt(
                        (InstalledGame installed) -> installed.game().place())
                .thenComparing(InstalledGame::id));
        if (!found.equals(games)) {
            games = List.copyOf(found);
            listeners.forEach(Runnable::run);
        }
    }

    private Optional<InstalledGame> offerOf(GameView view) {
        for (Object service : services) {
            if (service instanceof Game<?, ?, ?> game && game.id().equals(view.gameId())) {
                InstalledGame installed = new InstalledGame(game.id(), game, view);
                return Optional.of(installed).filter(this::answers);
            }
        }
        return Optional.empty();
    }

    /** Home, menus and tabs ask these things unguarded, so a game that cannot answer is not offered at all. */
    private boolean answers(InstalledGame installed) {
        return ask(
                installed,
                () -> {
                    installed.game().place();
                    Objects.requireNonNull(installed.view().part());
                    Text level = installed.levelName(installed.game().sheet().defaults());
                    return !installed.name().get().isEmpty() && !level.get().isEmpty();
                },
                false);
    }

    @NonNullByDefault({})
    private final class Tracker extends ServiceTracker<Object, Object> {
        Tracker(BundleContext context, Class<?> type) {
            super(context, type.getName(), null);
        }

        @Override
        public Object addingService(ServiceReference<Object> reference) {
            Object service = super.addingService(reference);
            if (service != null) {
                services.add(service);
                updateOnUiThread();
            }
            return service;
        }

        @Override
        public void removedService(ServiceReference<Object> reference, Object service) {
            services.remove(service);
            updateOnUiThread();
            super.removedService(reference, service);
        }

        /** Waits, so that a part is saved and closed while its bundle can still load classes. */
        private void updateOnUiThread() {
            try {
                display.syncExec(GameRegistry.this::update);
            } catch (SWTException e) {
                if (!display.isDisposed()) {
                    throw e;
                }
            }
        }
    }
}
