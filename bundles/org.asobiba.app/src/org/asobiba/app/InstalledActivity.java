package org.asobiba.app;

import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Activity;
import org.asobiba.ui.draw.Drawing;

/** An activity on offer. Its service is got when it is first needed, and outside its tab all calls to it go through this. */
public final class InstalledActivity {
    private final String id;
    private final boolean onHome;
    private final Supplier<Activity> service;
    private final Consumer<Throwable> failed;
    private final Set<String> reported = ConcurrentHashMap.newKeySet();
    private final Drawing tile =
            (surface, box) -> new Guard(this::reportOnce).run(() -> activity().paintTile(surface, box));

    InstalledActivity(String id, boolean onHome, Supplier<Activity> service, Consumer<Throwable> failed) {
        this.id = id;
        this.onHome = onHome;
        this.service = service;
        this.failed = failed;
    }

    public String id() {
        return id;
    }

    public boolean isOnHome() {
        return onHome;
    }

    /** Call it under the guard of its tab, or else use {@link #ask}. */
    public Activity activity() {
        return service.get();
    }

    public Text name() {
        return locale -> ask(activity -> activity.name().in(locale), id);
    }

    /** The picture on its tile. It is the same object each time, so it can be the key of a sprite. */
    public Drawing tile() {
        return tile;
    }

    /** The plug-in's answer, or else the given one once the failure has been reported. */
    public <T> T ask(Function<Activity, T> question, T otherwise) {
        return new Guard(this::reportOnce).get(() -> Objects.requireNonNull(question.apply(activity())), otherwise);
    }

    /** Logs what the activity threw, and has the plug-in manager show it. */
    public void report(Throwable failure) {
        failed.accept(failure);
    }

    private void reportOnce(Throwable failure) {
        if (reported.add(failure.getClass().getName())) {
            report(failure);
        }
    }
}
