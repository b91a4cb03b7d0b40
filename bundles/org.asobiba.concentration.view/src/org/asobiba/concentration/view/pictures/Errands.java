package org.asobiba.concentration.view.pictures;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.ui.GameView;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/** Does slow work off the UI thread for one dialog or board, and drops the answers once that is gone. */
final class Errands {
    private final Display display;
    private final AtomicBoolean ended = new AtomicBoolean();

    Errands(Display display) {
        this.display = display;
    }

    /** Errands that end with a widget. */
    static Errands of(Widget owner) {
        Errands errands = new Errands(owner.getDisplay());
        owner.addListener(SWT.Dispose, event -> errands.end());
        return errands;
    }

    /** The player's decks, which all three games share. Call it in an errand: it loads the pictures bundle. */
    static DeckStore store() {
        return new DeckStore(GameView.dataFolder("concentration").resolve("decks"));
    }

    /** Starts the work. Either its result or the reason for its failure then comes on the UI thread. */
    <T> void run(Supplier<T> work, Consumer<T> done, Consumer<Text> failed) {
        CompletableFuture.supplyAsync(work, Errands::start)
                .whenComplete((result, failure) -> post(() -> {
                    if (failure == null) {
                        done.accept(result);
                    } else if (failure.getCause() instanceof BadInput refusal) {
                        failed.accept(refusal.reason());
                    } else {
                        failed.accept(DialogMessages.say("failed", String.valueOf(failure.getCause())));
                    }
                }));
    }

    /** Runs something on the UI thread, unless the errands have ended by then. */
    void post(Runnable action) {
        if (!hasEnded() && !display.isDisposed()) {
            display.asyncExec(() -> {
                if (!hasEnded()) {
                    action.run();
                }
            });
        }
    }

    void end() {
        ended.set(true);
    }

    boolean hasEnded() {
        return ended.get();
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "Own pictures");
        thread.setDaemon(true);
        thread.start();
    }
}
