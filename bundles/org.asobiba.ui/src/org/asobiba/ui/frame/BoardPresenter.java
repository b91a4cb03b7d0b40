package org.asobiba.ui.frame;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.session.GameResult;
import org.asobiba.session.Phase;
import org.asobiba.session.ReplaySession;
import org.asobiba.session.Seat;
import org.asobiba.session.Session;
import org.asobiba.session.SessionListener;
import org.asobiba.session.StartMode;
import org.asobiba.ui.Board;
import org.asobiba.ui.Describer;
import org.asobiba.ui.Input;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.widgets.CellCanvas;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;

/** Shows one session: it keeps the canvas, the side panel and the sounds in step with what the session tells. */
final class BoardPresenter<M, V, E> implements SessionListener<M, E>, CellCanvas.Content {
    private final GameFrame frame;
    private final Session<M, V, E> session;
    private final Animator animator;
    private final SessionControls controls;
    private final Narrator narrator;
    private final Listener focusListener = event -> attend();
    private SessionTable<M, V> table;
    private Board<M, V, E> board;
    private BoardOverlay<V> overlay;
    private Runnable updateExtras = () -> {};
    private Text notice = Text.NONE;
    private Optional<Ending> ending = Optional.empty();
    private Optional<V> shown = Optional.empty();
    private boolean open;

    BoardPresenter(GameFrame frame, Session<M, V, E> session) {
        this.frame = frame;
        this.session = session;
        narrator = new Narrator(this::whileOpenLater, this::spokenStatus, this::speak);
        animator =
                new Animator(frame.display(), tweening -> frame.host().guard().get(() -> drawFrame(tweening), false));
        controls = session instanceof ReplaySession<?, ?, ?> replay
                ? new ReplayControls(frame, replay)
                : new PlayControls(frame, session);
        table = new SessionTable<>(session, frame, Optional.of(this));
        board = frame.boardFor(table);
        overlay = new BoardOverlay<>(session, table, board.describer());
    }

    void begin() {
        attach();
        session.begin(
                switch (board.opening()) {
                    case AT_ONCE -> StartMode.AT_ONCE;
                    case TITLE -> StartMode.START_CARD;
                    case COUNTDOWN -> StartMode.COUNTDOWN;
                },
                this);
        frame.layout();
    }

    void close() {
        open = false;
        table.close();
        animator.stop();
        if (!frame.board().control().isDisposed()) {
            frame.board().control().removeListener(SWT.FocusIn, focusListener);
            frame.board().show(Optional.empty());
            Stream.of(frame.panel().extras().getChildren()).forEach(Control::dispose);
            frame.panel().cards().show(List.of());
            frame.panel().cards().show(Optional.empty());
        }
        board.closer().run();
    }

    @Override
    public void reset() {
        close();
        table = new SessionTable<>(session, frame, Optional.of(this));
        board = frame.boardFor(table);
        overlay = new BoardOverlay<>(session, table, board.describer());
        attach();
        phaseChanged();
        frame.layout();
    }

    @Override
    public void phaseChanged() {
        if (!table.isReplay()) {
            table.forgetOccupants();
        }
        if (session.phase() == Phase.COUNTDOWN) {
            frame.site().play(Sound.FLIP);
        }
        if (ending.isPresent() != (session.phase() == Phase.OVER)) {
            conclude(ending.isPresent() ? Optional.empty() : Optional.of(Ending.of(session, table, board.describer())));
        }
        frame.cover(controls.cover());
        controls.update();
        refresh();
    }

    @Override
    public void ended(GameResult outcome) {
        Ending result = Ending.of(
                session, table, board.describer(), outcome, frame.site().stickersFor(outcome.newStars()));
        controls.offer(outcome.nextStep());
        conclude(Optional.of(result));
        frame.site().play(result.festive() ? Sound.WIN : Sound.END);
        Tween tween = animate(ResultBanner.DELAY, ResultBanner.LENGTH);
        frame.board().celebrate(Optional.of(new ResultBanner(result.headline(), result.festive(), tween)));
        refresh();
    }

    @Override
    public void moved(int seat) {
        if (session.seats().get(seat) instanceof Seat.Human) {
            notice = Text.NONE;
        }
    }

    @Override
    public void happened(List<E> events) {
        if (events.isEmpty()) {
            if (!shown.equals(Optional.of(session.view()))) {
                shown = Optional.of(session.view());
                frame.board().refresh();
                updatePanel();
            }
            return;
        }
        Describer<V, E> describer = board.describer();
        for (E event : events) {
            board.painter().animate(event);
            describer.notice(event).ifPresent(line -> notice = line);
            describer.narration(event).or(() -> describer.notice(event)).ifPresent(narrator::tell);
        }
        events.stream()
                .map(describer::sound)
                .flatMap(Optional::stream)
                .distinct()
                .forEach(frame.site()::play);
        refresh();
    }

    @Override
    public void refused(int seat, M move, Text reason) {
        if (session.seats().get(seat) instanceof Seat.Human) {
            narrator.tell(reason);
        }
        board.input().refused(seat, move, reason);
        refresh();
    }

    @Override
    public void pausing() {
        frame.board().cancelInput();
    }

    @Override
    public void searching() {
        updatePanel();
    }

    @Override
    public void notice(Text line) {
        notice = line;
        narrator.tell(line);
        updatePanel();
        frame.board().refresh();
    }

    @Override
    public Grid layout(Box area) {
        return board.painter()
                .layout(session.view(), overlay.boardArea(area, frame.panel().em()));
    }

    @Override
    public void paint(Surface surface, Box area, Grid grid, OptionalInt hover) {
        double em = frame.panel().em();
        board.painter().paint(surface, new Scene<>(session.view(), overlay.boardArea(area, em), grid, hover));
        overlay.draw(surface, area, grid, em);
        if (ending.isPresent() && frame.panel().lacksRoomForAdvice()) {
            overlay.drawAfterEnd(surface, area, em, notice);
        }
    }

    @Override
    public Text describe(int cell) {
        return board.describer().cell(session.view(), cell);
    }

    @Override
    public boolean takesInput() {
        return !table.isReplay();
    }

    @Override
    public void handle(Input input, Grid grid) {
        board.input().handle(input, grid);
        updatePanel();
    }

    void refresh() {
        if (open) {
            shown = Optional.of(session.view());
            frame.board().refresh();
            updatePanel();
            updateExtras.run();
        }
    }

    void narrate(Text line) {
        narrator.tell(line);
    }

    Optional<Consumer<List<Path>>> fileHandler() {
        return board.fileHandler();
    }

    boolean isAnimating() {
        return animator.isAwake();
    }

    Tween animate(Duration delay, Duration length) {
        return table.reducesMotion() ? Tween.DONE : animator.start(delay, length);
    }

    Tween linger(Duration length) {
        return animator.start(Duration.ZERO, length);
    }

    private void attach() {
        open = true;
        frame.panel().cards().show(ending.flatMap(Ending::award));
        board.firstCell().ifPresent(frame.board()::startCursorAt);
        frame.board().show(Optional.of(this));
        frame.board().control().addListener(SWT.FocusIn, focusListener);
        board.extras()
                .ifPresent(extras -> updateExtras = extras.create(frame.panel().extras()));
    }

    /** Shows the result in place of the status, or takes it away again. */
    private void conclude(Optional<Ending> result) {
        ending = result;
        frame.panel().cards().show(result.flatMap(Ending::award));
        frame.panel().control().layout();
        notice = Text.NONE;
        frame.board().celebrate(Optional.empty());
    }

    private Text spokenStatus() {
        if (ending.isPresent()) {
            return ending.get().words();
        }
        Cover cover = frame.board().cover();
        if (cover instanceof Cover.Curtain curtain) {
            return Text.join(
                    "\n",
                    List.of(
                            curtain.words(),
                            session.phase() == Phase.PAUSED
                                    ? frame.panel().cards().words()
                                    : curtain.body(),
                            GameFrame.MESSAGES.text("press-space", curtain.actionName())));
        }
        if (cover instanceof Cover.Count) {
            return cover.words();
        }
        // Any other opening has told how to play on its first card.
        Text advice = board.opening() == Board.Opening.AT_ONCE ? controls.advice() : Text.NONE;
        return Text.join("\n", List.of(advice, board.describer().spokenStatus(session.view())));
    }

    private void speak(Text line) {
        if (frame.board().accessibility().isAttended()) {
            Widgets.announce(frame.control(), line);
        }
    }

    /** Whoever comes back to the board, from a dialog or another tab, is told how things stand. */
    private void attend() {
        narrator.repeatStatus();
    }

    private void whileOpenLater(Runnable action) {
        frame.display().asyncExec(() -> {
            if (open && !frame.control().isDisposed()) {
                frame.host().guard().run(action);
            }
        });
    }

    private void updatePanel() {
        if (!open) {
            return;
        }
        narrator.statusMayHaveChanged();
        SidePanel panel = frame.panel();
        if (panel.cards().show(board.describer().cards(session.view()))) {
            panel.control().layout();
        }
        if (ending.isPresent()) {
            panel.say(ending.get().headline(), ending.get().detail(), notice, true);
        } else if (frame.board().cover() instanceof Cover.Curtain curtain) {
            panel.say(curtain.words(), notice, Text.NONE, false);
        } else {
            panel.say(
                    controls.status().orElseGet(() -> board.describer().status(session.view())),
                    notice,
                    controls.advice(),
                    false);
        }
        if (wantsFrames()) {
            animator.wake();
        }
    }

    private boolean drawFrame(boolean tweening) {
        if (!open) {
            return false;
        }
        if (tweening || isRunning() && (board.painter().isMoving(session.view()) || overlay.isMoving())) {
            frame.board().refresh();
        }
        frame.panel().cards().show(board.describer().cards(session.view()));
        return wantsFrames();
    }

    private boolean wantsFrames() {
        return isRunning()
                && (frame.panel().cards().hasMeter() || board.painter().isMoving(session.view()));
    }

    private boolean isRunning() {
        return session.phase() == Phase.PLAYING;
    }
}
