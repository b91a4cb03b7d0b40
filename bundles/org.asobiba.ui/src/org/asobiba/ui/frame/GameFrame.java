package org.asobiba.ui.frame;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.GameHost;
import org.asobiba.session.HostListener;
import org.asobiba.session.Session;
import org.asobiba.storage.Store;
import org.asobiba.ui.Board;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Table;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;

/** The frame of every game: the board as large as fits, and the side panel. It shows each session of its host. */
public final class GameFrame implements HostListener {
    static final Messages MESSAGES = Messages.beside(GameFrame.class);

    private static final double THUMBNAIL_SCALE = 3;

    private final Composite frame;
    private final FrameSite site;
    private final Function<?, ?> boards;
    private final GameHost host;
    private final BoardCanvas board;
    private final SidePanel panel;
    private Optional<BoardPresenter<?, ?, ?>> presenter = Optional.empty();

    /** The boards are the game's own function from a {@link Table} to a {@link Board}. */
    public GameFrame(Composite parent, Game<?, ?, ?> game, Store store, FrameSite site, Function<?, ?> boards) {
        this.site = site;
        this.boards = boards;

        frame = new Composite(parent, SWT.NONE);
        host = new GameHost(game, store, guard -> new UiScheduler(frame, guard), this);
        board = new BoardCanvas(frame, site.labels().name(), host.guard());
        panel = new SidePanel(frame, host.guard());
        frame.setLayout(new CallbackLayout(this::arrange));
        frame.addListener(SWT.Dispose, event -> host.close());
    }

    public Control control() {
        return frame;
    }

    public GameHost host() {
        return host;
    }

    public BoardCanvas board() {
        return board;
    }

    public SidePanel panel() {
        return panel;
    }

    public Shell shell() {
        return frame.getShell();
    }

    /** Whether a frame of animation is on its way. */
    public boolean isAnimating() {
        return presenter.filter(BoardPresenter::isAnimating).isPresent();
    }

    /** A dialog that is open over a window, and must keep the keyboard. */
    public static Optional<Shell> dialogOver(Shell window) {
        return Stream.of(window.getShells()).filter(Shell::isVisible).findFirst();
    }

    /** Gives the board the keyboard: now, or once a dialog has closed, since it would be taken from the dialog. */
    public void setFocus() {
        Optional<Shell> dialog = dialogOver(shell());
        if (dialog.isEmpty()) {
            board.control().setFocus();
            return;
        }
        dialog.get()
                .addListener(
                        SWT.Dispose,
                        event -> event.display.asyncExec(() -> {
                            if (!frame.isDisposed() && frame.isVisible()) {
                                setFocus();
                            }
                        }));
    }

    /** Draws the board and the score cards once on nothing, which loads all that drawing them needs. */
    public void drawUnseen() {
        board.drawUnseen();
        panel.cards().drawUnseen();
    }

    /** Hands files to the board, and tells whether it takes any. */
    public boolean offerFiles(List<Path> files) {
        Optional<Consumer<List<Path>>> handler = presenter.flatMap(BoardPresenter::fileHandler);
        handler.ifPresent(taker -> host.guard().run(() -> taker.accept(files)));
        return handler.isPresent();
    }

    /** The board of a session that is not running, as a small picture. It may be drawn while the widget lives. */
    public <M, V, E> Drawing thumbnail(Session<M, V, E> session, Widget owner) {
        SessionTable<M, V> table = new SessionTable<>(session, this, Optional.empty());
        Board<M, V, E> made = boardFor(table);
        owner.addListener(SWT.Dispose, event -> {
            table.close();
            host.guard().run(made.closer());
        });
        return (surface, box) -> {
            // Painted large and shrunk, since a painter keeps some parts at a size that can be read.
            Box area = new Box(box.x(), box.y(), THUMBNAIL_SCALE * box.width(), THUMBNAIL_SCALE * box.height());
            Scene<V> scene =
                    new Scene<>(session.view(), area, made.painter().layout(session.view(), area), OptionalInt.empty());
            surface.transformed(
                    new Spot(box.x(), box.y()),
                    1 / THUMBNAIL_SCALE,
                    1 / THUMBNAIL_SCALE,
                    0,
                    () -> made.painter().paint(surface, scene));
        };
    }

    @Override
    public <M, V, E> void opened(Session<M, V, E> session) {
        BoardPresenter<M, V, E> shown = new BoardPresenter<>(this, session);
        presenter = Optional.of(shown);
        site.showTable(false);
        shown.begin();
        setFocus();
    }

    @Override
    public void tableWanted() {
        site.showTable(true);
    }

    @Override
    public void closed() {
        Optional<BoardPresenter<?, ?, ?>> closing = presenter;
        presenter = Optional.empty();
        closing.ifPresent(BoardPresenter::close);
    }

    @Override
    public void refused(Text reason) {
        site.refuse(reason);
    }

    @Override
    public void failed(Throwable failure) {
        Text cause = site.report(failure);
        // The failure may have come in the middle of a paint.
        Display.getCurrent().asyncExec(() -> {
            if (host.guard().isTripped() && !frame.isDisposed()) {
                host.closeSession();
                site.showTable(false);
                Text headline = MESSAGES.text("failed");
                Text body = MESSAGES.text("failed.body", site.labels().name(), cause);
                cover(new Cover.Curtain(
                        CoverPainter::brokenCard,
                        headline,
                        body,
                        MESSAGES.text("new-game"),
                        Icon.AGAIN,
                        host::newGame));
                panel.say(headline, Text.NONE, Text.NONE, false);
                clearControls().setLayout(new FillLayout());
                Widgets.withIcon(
                        Widgets.mainButton(panel.controls(), MESSAGES.text("new-game"), host::newGame),
                        Icon.AGAIN.in(Tint.INDIGO));
                layout();
            }
        });
    }

    /** A game and its view are matched by id. If their types differ, the guard shows the cast failing. */
    @SuppressWarnings("unchecked")
    <M, V, E> Board<M, V, E> boardFor(Table<M, V> table) {
        return ((Function<Table<M, V>, Board<M, V, E>>) boards).apply(table);
    }

    FrameSite site() {
        return site;
    }

    Display display() {
        return frame.getDisplay();
    }

    Runnable guarded(Runnable action) {
        return () -> host.guard().run(action);
    }

    void cover(Cover cover) {
        board.cover(cover);
        boolean hiding = cover instanceof Cover.Curtain && panel.extras().isVisible();
        panel.extras().setVisible(!(cover instanceof Cover.Curtain));
        // If one of the hidden buttons has opened a dialog, the focus would return to it, and no key would work.
        if (hiding && dialogOver(shell()).isPresent()) {
            setFocus();
        }
    }

    /** Empties the place for buttons at the foot of the panel, and gives it to be filled. */
    Composite clearControls() {
        if (Stream.of(panel.controls().getChildren()).anyMatch(Control::isFocusControl)) {
            setFocus();
        }
        Stream.of(panel.controls().getChildren()).forEach(Control::dispose);
        return panel.controls();
    }

    void layout() {
        frame.layout(true, true);
    }

    private void arrange(Rectangle area) {
        int margin = Theme.of(frame).ems(0.5 * SidePanel.scaleOf(frame));
        int width = panel.width();
        int left = area.width - width - 2 * margin;
        board.control().setBounds(margin, margin, Math.max(1, left - margin - margin / 2), area.height - 2 * margin);
        panel.control().setBounds(left, 2 * margin, width, area.height - 4 * margin);
    }
}
