package org.asobiba.reversi.view.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class ErrandTest {
    private final BlockingQueue<Runnable> home = new LinkedBlockingQueue<>();
    private final Errand errand = new Errand("test errand", home::add);
    private final List<String> heard = new ArrayList<>();

    @Test
    void newsThatIsOnItsWayIsDroppedWhenAnotherJobStarts() throws InterruptedException {
        errand.start(run -> run.report(() -> heard.add("old")));
        Runnable old = home.take();
        errand.start(run -> run.report(() -> heard.add("new")));
        old.run();
        home.take().run();
        assertThat(heard).containsExactly("new");
    }

    @Test
    void aCancelledJobLeavesNoThread() throws Exception {
        CompletableFuture<Thread> thread = new CompletableFuture<>();
        errand.start(run -> {
            thread.complete(Thread.currentThread());
            while (!run.isCancelled()) {
                Thread.onSpinWait();
            }
        });
        errand.cancel();
        thread.get().join(30_000);
        assertThat(thread.get().isAlive()).isFalse();
    }

    @Test
    void aFailureIsThrownAtHome() throws InterruptedException {
        errand.start(run -> Integer.parseInt("none"));
        assertThatThrownBy(home.take()::run).hasCauseInstanceOf(NumberFormatException.class);
    }
}
