package org.asobiba.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.asobiba.core.text.Text;

/** The store's all. Notices come while the store opens, and the listener that shows them may be the last to
 * arrive, so each listener is told of those that came before it. */
final class StoreListeners {
    private static final int MAX_KEPT = 100;

    private final List<StoreListener> all = new CopyOnWriteArrayList<>();
    private final List<Text> earlier = new ArrayList<>();
    private Optional<Text> warning = Optional.empty();

    synchronized void add(StoreListener listener) {
        all.add(listener);
        earlier.forEach(listener::notice);
        if (warning.isPresent()) {
            listener.trouble(warning);
        }
    }

    void remove(StoreListener listener) {
        all.remove(listener);
    }

    synchronized void notice(Text notice) {
        if (earlier.size() < MAX_KEPT) {
            earlier.add(notice);
        }
        all.forEach(listener -> listener.notice(notice));
    }

    synchronized void trouble(Optional<Text> now) {
        if (now.isPresent() != warning.isPresent()) {
            warning = now;
            all.forEach(listener -> listener.trouble(now));
        }
    }

    void gameChanged(String gameId) {
        all.forEach(listener -> listener.gameChanged(gameId));
    }

    void peopleChanged() {
        all.forEach(StoreListener::peopleChanged);
    }

    void settingsChanged() {
        all.forEach(StoreListener::settingsChanged);
    }
}
