package org.asobiba.ui.frame;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.asobiba.core.Background;
import org.asobiba.core.Player;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Option;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Spot;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Shell;

/** The table that a board is given. It goes dead with its stage, so a late callback cannot touch the next game. */
final class StageTable<M, V, E> implements Table<M, V> {
    private final Stage<M, V, E> stage;
    private final Source<M, V, E> source;
    private final GameFrame frame;

    StageTable(Stage<M, V, E> stage, Source<M, V, E> source, GameFrame frame) {
        this.stage = stage;
        this.source = source;
        this.frame = frame;
    }

    @Override
    public V view() {
        return source.progress().view();
    }

    @Override
    public Standing standing() {
        return source.progress().standing();
    }

    @Override
    public List<Player> players() {
        return source.progress().setup().players();
    }

    @Override
    public boolean isReplay() {
        return source.isReplay();
    }

    @Override
    public OptionalInt best() {
        return source.best();
    }

    @Override
    public long variety() {
        return source.progress().setup().playthrough().id().hashCode();
    }

    @Override
    public void play(int seat, M move) {
        if (source.progress().setup().people().contains(seat)) {
            whileOpen(() -> source.submit(seat, move));
        }
    }

    @Override
    public double tickFraction() {
        return Math.max(0, Math.min(1, source.exactTick() - source.progress().tick()));
    }

    @Override
    public double readiness(int seat) {
        return source.readiness(seat);
    }

    @Override
    public OptionalDouble thinking(int seat) {
        return source.thinking(seat);
    }

    @Override
    public Tween animate(Duration delay, Duration length) {
        return stage.animate(delay, length);
    }

    @Override
    public Tween linger(Duration length) {
        return stage.linger(length);
    }

    @Override
    public boolean reducesMotion() {
        return stage.reducesMotion();
    }

    @Override
    public Spot cardAnchor(int card) {
        CardStack cards = frame.panel().cards();
        Canvas canvas = frame.board().control();
        Point at = frame.display().map(cards.control(), canvas, 0, (int)
                cards.boxOf(card).centre().y());
        return new Spot(canvas.getSize().x, at.y);
    }

    @Override
    public void moveCursor(int cell) {
        whileOpen(() -> frame.board().moveCursor(cell));
    }

    @Override
    public void notice(Text text) {
        stage.notice(text);
    }

    @Override
    public void narrate(Text text) {
        whileOpen(() -> frame.board().accessibility().narrate(text));
    }

    @Override
    public void sound(Sound sound) {
        whileOpen(() -> frame.sound(sound));
    }

    @Override
    public void pause() {
        whileOpen(source::pause);
    }

    @Override
    public void refresh() {
        whileOpen(stage::refresh);
    }

    @Override
    public void startFrom(String deal, Map<String, String> options) {
        later(() -> source.startFrom(deal, options));
    }

    @Override
    public void startWith(String optionKey, String value) {
        later(() -> source.startWith(optionKey, value));
    }

    @Override
    public Shell shell() {
        return frame.shell();
    }

    /** Lets the caller return before its board and controls are taken away. */
    private void later(Runnable action) {
        frame.display().asyncExec(() -> whileOpen(action));
    }

    private void whileOpen(Runnable action) {
        if (stage.isOpen()) {
            frame.guard().run(action);
        }
    }

    @Override
    public <T> T option(Option<T> option) {
        return source.progress().setup().options().get(option);
    }

    @Override
    public Background background() {
        return stage.background;
    }
}
