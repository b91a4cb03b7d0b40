package org.asobiba.app.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.table.Occupants;
import org.asobiba.core.platform.DataFolder;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Text;
import org.asobiba.session.Session;
import org.asobiba.storage.Store;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameView;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.TypedView;
import org.asobiba.ui.art.Sticker;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.frame.FrameSite;
import org.asobiba.ui.frame.GameFrame;
import org.asobiba.ui.frame.UiThread;
import org.asobiba.ui.frame.UiTimer;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/**
 * Opens a game unseen while the player aims at its tile, so that the real opening finds its code and fonts loaded. It
 * happens once, in short steps, in a window that is never shown and with a store that is empty and never written.
 */
public final class WarmUp {
    /** A pointer that only crosses the tile starts nothing. */
    private static final Duration REST = Duration.ofMillis(30);

    private final Control tile;
    private final InstalledGame installed;
    private final TypedView<?, ?, ?> view;
    private final Store realStore;
    private final Display display;
    private final UiTimer timer;
    private Optional<Shell> window = Optional.empty();
    private boolean spent;

    private WarmUp(Control tile, InstalledGame installed, TypedView<?, ?, ?> view, Store realStore) {
        this.tile = tile;
        this.installed = installed;
        this.view = view;
        this.realStore = realStore;
        display = tile.getDisplay();
        timer = new UiTimer(display, this::begin);
    }

    /** A view that gives its board only through an e4 part of its own is left alone. */
    public static void attach(Control tile, InstalledGame installed, Store store) {
        if (installed.view() instanceof TypedView<?, ?, ?> view) {
            WarmUp warmUp = new WarmUp(tile, installed, view, store);
            // Not MouseEnter or FocusIn, which a window that opens gets without the player doing anything.
            tile.addListener(SWT.MouseMove, event -> warmUp.aim());
            tile.addListener(SWT.KeyUp, event -> warmUp.aim());
            tile.addListener(SWT.MouseExit, event -> warmUp.timer.cancel());
            tile.addListener(SWT.Selection, event -> warmUp.end());
            tile.addListener(SWT.Dispose, event -> warmUp.end());
        }
    }

    private void aim() {
        if (!spent) {
            timer.setIn(REST);
        }
    }

    private void begin() {
        spent = true;
        realStore.saves().load(installed.id());
        Shell shell = new Shell(display, SWT.NO_TRIM);
        window = Optional.of(shell);
        CompletableFuture<Store> empty =
                CompletableFuture.supplyAsync(() -> Store.peek(DataFolder.path().resolve("cache/nobody")));
        UiThread ui = new UiThread(display);
        empty.thenAcceptAsync(store -> makeFrame(shell, store, view), ui);
        // Later, since the frame inside is disposed of after its window, and uses the store as it goes.
        shell.addListener(SWT.Dispose, event -> ui.execute(() -> empty.thenAcceptAsync(Store::close)));
    }

    private <M, V, E> void makeFrame(Shell shell, Store store, TypedView<M, V, E> typed) {
        Function<Table<M, V>, Board<M, V, E>> boards = typed::board;
        step(shell, () -> {
            GameFrame frame = new GameFrame(shell, installed.game(), store, new SilentSite(store), boards);
            step(shell, () -> {
                frame.host().newGame();
                frame.host().whenLoaded(() -> step(shell, () -> draw(shell, frame)));
            });
        });
    }

    private void draw(Shell shell, GameFrame frame) {
        Rectangle room = tile.getShell().getClientArea();
        // The tabs take the rest. At the real size, the fonts are the real ones.
        frame.control().setSize(room.width, room.height - Widgets.ems(tile, 3));
        step(shell, () -> {
            frame.drawUnseen();
            end();
        });
    }

    /** Whatever the game throws here it will throw again in its own tab, which tells the player. */
    private void step(Shell shell, Runnable work) {
        display.asyncExec(() -> {
            if (!shell.isDisposed()) {
                new Guard(failure -> end()).run(work);
            }
        });
    }

    private void end() {
        spent = true;
        timer.cancel();
        window.ifPresent(Shell::dispose);
        window = Optional.empty();
    }

    /** Tells nobody anything. */
    private final class SilentSite implements FrameSite {
        private final Store store;

        SilentSite(Store store) {
            this.store = store;
        }

        @Override
        public GameView view() {
            return view;
        }

        @Override
        public Labels labels() {
            return installed.labels();
        }

        @Override
        public Drawing tile() {
            return installed.tile();
        }

        @Override
        public void play(Sound sound) {}

        @Override
        public void playWav(byte[] wav) {}

        @Override
        public List<Occupant> occupants(Session<?, ?, ?> session) {
            return new Occupants(installed.game(), store.people()).of(session.seats(), session.options());
        }

        @Override
        public boolean isForSmallChild() {
            return false;
        }

        @Override
        public List<Sticker> stickersFor(int newStars) {
            return List.of();
        }

        @Override
        public void showTable(boolean shown) {}

        @Override
        public void refuse(Text reason) {
            endSoon();
        }

        @Override
        public Text report(Throwable failure) {
            endSoon();
            return Text.NONE;
        }

        private void endSoon() {
            window.ifPresent(shell -> step(shell, WarmUp.this::end));
        }
    }
}
