package org.asobiba.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.asobiba.core.text.Text;

/** The store's all. Notices come while the store opens, before anyone listens, so they wait here. */
final class StoreListeners {
    private final List<StoreListener> all = new CopyOnWriteArrayList<>();
    private final List<Text> unheard = new ArrayList<>();
    private Optional<Text> warning = Optional.empty();

    synchronized void add(StoreListener listener) {
        all.add(listener);
        unheard.forEach(listener::notice);
        unheard.clear();
        if (warning.isPresent()) {
            listener.trouble(warning);
        }
    }

    void remove(StoreListener listener) {
        all.remove(listener);
    }

    synchronized void notice(Text notice) {
        if (all.isEmpty()) {
            unheard.add(notice);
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
