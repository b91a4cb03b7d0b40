package org.asobiba.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.asobiba.core.text.Text;

/** The store's listeners. Notices come while the store opens, before anyone listens, so they wait here. */
final class Audience {
    private final List<StoreListener> listeners = new CopyOnWriteArrayList<>();
    private final List<Text> unheard = new ArrayList<>();
    private Optional<Text> warning = Optional.empty();

    synchronized void add(StoreListener listener) {
        listeners.add(listener);
        unheard.forEach(listener::notice);
        unheard.clear();
        if (warning.isPresent()) {
            listener.trouble(warning);
        }
    }

    void remove(StoreListener listener) {
        listeners.remove(listener);
    }

    synchronized void notice(Text notice) {
        if (listeners.isEmpty()) {
            unheard.add(notice);
        }
        listeners.forEach(listener -> listener.notice(notice));
    }

    synchronized void trouble(Optional<Text> now) {
        if (now.isPresent() != warning.isPresent()) {
            warning = now;
            listeners.forEach(listener -> listener.trouble(now));
        }
    }

    void gameChanged(String gameId) {
        listeners.forEach(listener -> listener.gameChanged(gameId));
    }

    void settingsChanged() {
        listeners.forEach(StoreListener::settingsChanged);
    }
}
