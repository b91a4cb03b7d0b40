package org.asobiba.app;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.asobiba.core.Game;
import org.asobiba.core.option.Option;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Plugins;
import org.asobiba.plugins.Problem;
import org.asobiba.storage.Store;
import org.asobiba.ui.GameView;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/** The games and activities on offer, which follow their services. It changes and is read on the UI thread. */
public final class GameRegistry {
    private static final Messages MESSAGES = Messages.beside(GameRegistry.class);

    private final Display display;
    private final Plugins plugins;
    private final List<Object> services = new CopyOnWriteArrayList<>();
    private final List<ServiceTracker<Object, Object>> trackers = new ArrayList<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Store store;
    private final ActivityTracker activityTracker;
    private List<InstalledActivity> activities = List.of();
    private List<InstalledGame> games = List.of();
    private List<InstalledGame> shown = List.of();

    @Inject
    public GameRegistry(Display display, Plugins plugins, Store store) {
        this.store = store;
        this.display = display;
        this.plugins = plugins;
        BundleContext context = FrameworkUtil.getBundle(GameRegistry.class).getBundleContext();
        activityTracker = new ActivityTracker(context, plugins, this::updateOnUiThread);
        activityTracker.open();
        trackers.add(new Tracker(context, Game.class));
        trackers.add(new Tracker(context, GameView.class));
        trackers.forEach(ServiceTracker::open);
        display.disposeExec(() -> {
            listeners.clear();
            trackers.forEach(ServiceTracker::close);
            activityTracker.close();
        });
    }

    public List<InstalledGame> games() {
        return games;
    }

    /** The games that Home and the View menu offer. A hidden one still opens from a save or a command. */
    public List<InstalledGame> shown() {
        return shown;
    }

    public List<InstalledActivity> activities() {
        return activities;
    }

    public Optional<InstalledActivity> findActivity(String id) {
        return activities.stream()
                .filter(installed -> installed.id().equals(id))
                .findFirst();
    }

    public boolean isHidden(String gameId) {
        return store.sharedSettings().get(hidden(gameId));
    }

    /** Hides or shows a game for everyone, and tells the listeners. */
    public void setHidden(String gameId, boolean hide) {
        store.sharedSettings().set(hidden(gameId), hide);
        update();
    }

    /** One line that names a game's plug-in, and says what it threw. */
    public Text explain(InstalledGame installed, Throwable failure) {
        return Problem.during(
                        plugins.ownerOf(installed.id())
                                .map(plugin -> plugin.info().name())
                                .orElse(Text.of(installed.id())),
                        failure)
                .summary();
    }

    public Optional<InstalledGame> find(String gameId) {
        return games.stream().filter(installed -> installed.id().equals(gameId)).findFirst();
    }

    /** The game, or a {@link BadInput} that says why it is not here. */
    public InstalledGame require(String gameId) {
        return find(gameId)
                .orElseThrow(() -> new BadInput(plugins.ownerOf(gameId)
                        .map(plugin ->
                                MESSAGES.text("game.off", gameId, plugin.info().name()))
                        .orElseGet(() -> MESSAGES.text("game.missing", gameId))));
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

                guardFor(view).run(() -> pair(view).ifPresent(found::add));
            }
        }
        found.sort(Comparator.comparingInt(InstalledGame::place).thenComparing(InstalledGame::id));
        List<InstalledGame> visible =
                found.stream().filter(game -> !isHidden(game.id())).toList();
        List<InstalledActivity> offered = activityTracker.activities();
        if (!found.equals(games) || !visible.equals(shown) || !offered.equals(activities)) {
            activities = offered;
            games = List.copyOf(found);
            shown = visible;
            listeners.forEach(Runnable::run);
        }
    }

    /** Waits, so that a part is saved and closed while its bundle can still load classes. */
    private void updateOnUiThread() {
        try {
            display.syncExec(this::update);
        } catch (SWTException e) {
            if (!display.isDisposed()) {
                throw e;
            }
        }
    }

    /** A pair that was here before stays the same object, by which tiles and tabs know their game. */
    private Optional<InstalledGame> pair(GameView view) {
        String id = view.gameId();
        for (Object service : services) {
            if (service instanceof Game<?, ?, ?> game
                    && id.equals(guardFor(game).get(game::id, ""))) {
                return games.stream()
                        .filter(known -> known.game() == game && known.view() == view)
                        .findFirst()
                        .or(() -> Optional.of(new InstalledGame(game, view, failure -> report(id, failure))));
            }
        }
        return Optional.empty();
    }

    private static Option<Boolean> hidden(String gameId) {
        return Option.toggle("hide-" + gameId, false);
    }

    private Guard guardFor(Object service) {
        return new Guard(failure -> {
            ILog.of(GameRegistry.class).error("A game cannot be offered", failure);
            plugins.report(FrameworkUtil.getBundle(service.getClass()), failure);
        });
    }

    private void report(String gameId, Throwable failure) {
        ILog.of(GameRegistry.class).error("The game " + gameId + " failed", failure);
        plugins.report(gameId, failure);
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
    }
}
