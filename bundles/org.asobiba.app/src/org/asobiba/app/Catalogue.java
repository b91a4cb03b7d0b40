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
public final class Catalogue {
    private static final Messages MESSAGES = Messages.beside(Catalogue.class);

    private final Display display;
    private final Plugins plugins;
    private final List<Object> services = new CopyOnWriteArrayList<>();
    private final List<ServiceTracker<Object, Object>> trackers = new ArrayList<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private List<Offer> offers = List.of();

    @Inject
    public Catalogue(Display display, Plugins plugins) {
        this.display = display;
        this.plugins = plugins;
        BundleContext context = FrameworkUtil.getBundle(Catalogue.class).getBundleContext();
        trackers.add(new Tracker(context, Game.class));
        trackers.add(new Tracker(context, GameView.class));
        trackers.forEach(ServiceTracker::open);
        display.disposeExec(() -> {
            listeners.clear();
            trackers.forEach(ServiceTracker::close);
        });
    }

    public List<Offer> offers() {
        return offers;
    }

    public Optional<Offer> find(String gameId) {
        return offers.stream().filter(offer -> offer.id().equals(gameId)).findFirst();
    }

    /** The game, or a {@link BadInput} that says why it is not here. */
    public Offer require(String gameId) {
        return find(gameId)
                .orElseThrow(() -> new BadInput(plugins.ownerOf(gameId)
                        .map(plugin -> MESSAGES.text(
                                "game.off", gameId, plugin.nameplate().name()))
                        .orElseGet(() -> MESSAGES.text("game.missing", gameId))));
    }

    /** Logs what a game threw, and has the plug-in manager show it. */
    public void report(String gameId, Throwable failure) {
        ILog.of(Catalogue.class).error("The game " + gameId + " failed", failure);
        plugins.report(gameId, failure);
    }

    /** Asks a game something outside its part, where a failure must not spoil what belongs to the others. */
    public <T> T ask(Offer offer, Supplier<T> question, T otherwise) {
        return new Guard(failure -> report(offer.id(), failure)).get(question, otherwise);
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    private void update() {
        List<Offer> found = new ArrayList<>();
        for (Object service : services) {
            if (service instanceof GameView view) {
                Guard guard = new Guard(failure -> {
                    ILog.of(Catalogue.class).error("A game cannot be offered", failure);
                    plugins.report(FrameworkUtil.getBundle(view.getClass()), failure);
                });
                guard.run(() -> offerOf(view).ifPresent(found::add));
            }
        }
        found.sort(
                Comparator.comparingInt((Offer offer) -> offer.game().place()).thenComparing(Offer::id));
        if (!found.equals(offers)) {
            offers = List.copyOf(found);
            listeners.forEach(Runnable::run);
        }
    }

    private Optional<Offer> offerOf(GameView view) {
        for (Object service : services) {
            if (service instanceof Game<?, ?, ?> game && game.id().equals(view.gameId())) {
                Offer offer = new Offer(game.id(), game, view);
                return Optional.of(offer).filter(this::answers);
            }
        }
        return Optional.empty();
    }

    /** Home, menus and tabs ask these things unguarded, so a game that cannot answer is not offered at all. */
    private boolean answers(Offer offer) {
        return ask(
                offer,
                () -> {
                    offer.game().place();
                    Objects.requireNonNull(offer.view().part());
                    Text level = offer.levelName(offer.game().sheet().defaults());
                    return !offer.name().get().isEmpty() && !level.get().isEmpty();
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
                display.syncExec(Catalogue.this::update);
            } catch (SWTException e) {
                if (!display.isDisposed()) {
                    throw e;
                }
            }
        }
    }
}
