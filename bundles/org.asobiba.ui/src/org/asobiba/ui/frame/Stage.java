package org.asobiba.ui.frame;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Board;
import org.asobiba.ui.Describer;
import org.asobiba.ui.Input;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.widgets.Control;

/** One game's board in the frame. It keeps the canvas, the panel and the sounds in step with its source. */
public final class Stage<M, V, E> {
    private final GameFrame frame;
    private final Source<M, V, E> source;
    private final Animator animator;
    final JobBackground background;
    private final Board<M, V, E> board;
    private Runnable updateExtras = () -> {};
    private Text notice = Text.NONE;
    private Text advice = Text.NONE;
    private Optional<Verdict> verdict = Optional.empty();
    private Optional<V> shown = Optional.empty();
    private boolean open;

    public Stage(GameFrame frame, Source<M, V, E> source, Function<Table<M, V>, Board<M, V, E>> boards) {
        this.frame = frame;
        this.source = source;
        animator = new Animator(frame.display(), tweening -> frame.guard().get(() -> drawFrame(tweening), false));
        background =
                JobBackground.parallel(frame.display(), failure -> frame.guard().fail(failure));
        board = boards.apply(new StageTable<>(this, source, frame));
    }

    /** Puts the board on show. */
    public void open() {
        open = true;
        frame.board().show(Optional.of(new BoardCells()));
        board.extras()
                .ifPresent(extras -> updateExtras = extras.create(frame.panel().extras()));
        refresh();
        frame.layout();
    }

    public void close() {
        open = false;
        animator.stop();
        background.close();
        if (!frame.board().control().isDisposed()) {
            frame.board().show(Optional.empty());
            Stream.of(frame.panel().extras().getChildren()).forEach(Control::dispose);
            frame.panel().cards().show(List.of());
        }
        board.closer().run();
    }

    public Board<M, V, E> board() {
        return board;
    }

    /** Shows what a move or a tick brought. */
    public void happened(List<E> events) {
        if (events.isEmpty()) {
            if (!shown.equals(Optional.of(view()))) {
                shown = Optional.of(view());
                frame.board().refresh();
                updatePanel();
            }
            return;
        }
        Describer<V, E> describer = board.describer();
        List<Text> told = new ArrayList<>();
        for (E event : events) {
            board.painter().animate(event);
            describer.notice(event).ifPresent(line -> notice = line);
            describer.narration(event).or(() -> describer.notice(event)).ifPresent(told::add);
        }
        events.stream()
                .map(describer::sound)
                .flatMap(Optional::stream)
                .distinct()
                .forEach(frame::sound);
        if (!told.isEmpty()) {
            frame.board().accessibility().narrate(Text.join(" ", told));
        }
        refresh();
    }

    public void refused(int seat, M move, Text reason) {
        board.input().refused(seat, move, reason);
        refresh();
    }

    /** Lets the board drop a gesture that is half done, while the game still takes moves. */
    public void cancelInput() {
        frame.board().cancelInput();
    }

    public void notice(Text line) {
        notice = line;
        if (open && !line.get().isEmpty()) {
            frame.board().accessibility().narrate(line);
        }
        updatePanel();
    }

    /** Shows lines in small type under the status. */
    public void advise(Text lines) {
        advice = lines;
        updatePanel();
    }

    /** Shows the result in place of the status, or takes it away again. */
    public void conclude(Optional<Verdict> result) {
        verdict = result;
        notice = Text.NONE;
        frame.board().celebrate(Optional.empty());
        result.ifPresent(words ->
                frame.board().accessibility().narrate(Text.join(" ", List.of(words.headline(), words.detail()))));
        refresh();
    }

    /** Marks the moment at which a live game ends. */
    public void celebrate(Verdict result) {
        frame.sound(result.festive() ? Sound.WIN : Sound.END);
        Tween tween = animate(Fanfare.DELAY, Fanfare.LENGTH);
        frame.board().celebrate(Optional.of(new Fanfare(result.headline(), result.festive(), tween)));
    }

    public void refresh() {
        if (open) {
            shown = Optional.of(view());
            frame.board().refresh();
            updatePanel();
            updateExtras.run();
        }
    }

    /** Whether a frame is on its way. */
    public boolean isAnimating() {
        return animator.isAwake();
    }

    boolean isOpen() {
        return open;
    }

    Tween animate(Duration delay, Duration length) {
        return reducesMotion() ? Tween.DONE : animator.start(delay, length);
    }

    Tween linger(Duration length) {
        return animator.start(Duration.ZERO, length);
    }

    boolean reducesMotion() {
        return Theme.of(frame.display()).reducesMotion();
    }

    private V view() {
        return source.progress().view();
    }

    public void updatePanel() {
        if (!open) {
            return;
        }
        SidePanel panel = frame.panel();
        if (panel.cards().show(board.describer().cards(view()))) {
            panel.control().layout();
        }
        if (verdict.isPresent()) {
            panel.say(verdict.get().headline(), verdict.get().detail(), notice, true);
        } else if (frame.board().cover() instanceof Cover.Curtain curtain) {
            panel.say(curtain.words(), notice, Text.NONE, false);
        } else {
            panel.say(board.describer().status(view()), notice, advice, false);
        }
        if (wantsFrames()) {
            animator.wake();
        }
    }

    private boolean drawFrame(boolean tweening) {
        if (!open) {
            return false;
        }
        boolean moving = tweening || source.isRunning() && board.painter().isMoving(view());
        if (moving) {
            frame.board().refresh();
        }
        frame.panel().cards().show(board.describer().cards(view()));
        return wantsFrames();
    }

    private boolean wantsFrames() {
        return source.isRunning()
                && (frame.panel().cards().hasMeter() || board.painter().isMoving(view()));
    }

    private final class BoardCells implements Cells {
        @Override
        public Grid layout(Box area) {
            return board.painter().layout(view(), area);
        }

        @Override
        public void paint(Surface surface, Box area, Grid grid, OptionalInt hover) {
            board.painter().paint(surface, new Scene<>(view(), area, grid, hover));
        }

        @Override
        public Text describe(int cell) {
            return board.describer().cell(view(), cell);
        }

        @Override
        public boolean takesInput() {
            return !source.isReplay();
        }

        @Override
        public void handle(Input input, Grid grid) {
            board.input().handle(input, grid);
            if (open) {
                frame.board().refresh();
                updatePanel();
            }
        }
    }
}
