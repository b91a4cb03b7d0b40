package org.asobiba.ui.frame;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.asobiba.core.Background;
import org.asobiba.core.Player;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.text.Text;
import org.asobiba.session.ReplaySession;
import org.asobiba.session.Seat;
import org.asobiba.session.Session;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Shell;

/** A session as one board sees it. It goes dead with that board, so that a late callback cannot touch the next. */
final class SessionTable<M, V> implements Table<M, V> {
    private final Session<M, V, ?> session;
    private final GameFrame frame;
    private final JobBackground background;
    private Optional<BoardPresenter<M, V, ?>> presenter;
    private List<Occupant> occupants = List.of();

    /** With no presenter, the board is only drawn as a still picture. */
    SessionTable(Session<M, V, ?> session, GameFrame frame, Optional<BoardPresenter<M, V, ?>> presenter) {
        this.session = session;
        this.frame = frame;
        this.presenter = presenter;
        background = JobBackground.parallel(frame.display(), frame.host().guard()::fail);
    }

    /** Looks the names and faces up again, which may have been edited while the game was paused. */
    void forgetOccupants() {
        occupants = List.of();
    }

    void close() {
        presenter = Optional.empty();
        background.close();
    }

    @Override
    public V view() {
        return session.view();
    }

    @Override
    public Standing standing() {
        return session.standing();
    }

    @Override
    public List<Player> players() {
        return session.seats().stream().map(Seat::player).toList();
    }

    @Override
    public Options options() {
        return session.options();
    }

    @Override
    public Occupant occupant(int seat) {
        if (occupants.isEmpty()) {
            occupants = frame.site().occupants(session);
        }
        return occupants.get(seat);
    }

    @Override
    public boolean isForSmallChild() {
        return frame.site().isForSmallChild();
    }

    @Override
    public boolean isReplay() {
        return session instanceof ReplaySession;
    }

    @Override
    public OptionalInt best() {
        return session.best();
    }

    @Override
    public long variety() {
        return session.variety();
    }

    @Override
    public List<M> moves(int seat) {
        return session.moves(seat);
    }

    @Override
    public void play(int seat, M move) {
        whileShown(shown -> session.play(seat, move));
    }

    @Override
    public double tickFraction() {
        return session.tickFraction();
    }

    @Override
    public double readiness(int seat) {
        return session.readiness(seat);
    }

    @Override
    public OptionalDouble thinking(int seat) {
        return session.thinking(seat);
    }

    @Override
    public Tween animate(Duration delay, Duration length) {
        return presenter.map(shown -> shown.animate(delay, length)).orElse(Tween.DONE);
    }

    @Override
    public Tween linger(Duration length) {
        return presenter.map(shown -> shown.linger(length)).orElse(Tween.DONE);
    }

    @Override
    public boolean reducesMotion() {
        return Theme.of(frame.display()).reducesMotion();
    }

    @Override
    public Spot cardAnchor(int card) {
        ScoreCardList cards = frame.panel().cards();
        Canvas canvas = frame.board().control();
        Point at = frame.display().map(cards.control(), canvas, 0, (int)
                cards.boxOf(card).centre().y());
        return new Spot(canvas.getSize().x, at.y);
    }

    @Override
    public void moveCursor(int cell) {
        whileShown(shown -> frame.board().moveCursor(cell));
    }

    @Override
    public void notice(Text text) {
        whileShown(shown -> shown.notice(text));
    }

    @Override
    public void narrate(Text text) {
        whileShown(shown -> shown.narrate(text));
    }

    @Override
    public void sound(Sound sound) {
        whileShown(shown -> frame.site().play(sound));
    }

    @Override
    public void playWav(byte[] wav) {
        whileShown(shown -> frame.site().playWav(wav));
    }

    @Override
    public Optional<Map<String, String>> record(int seat) {
        return frame.host().recordOf(session.seats().get(seat));
    }

    @Override
    public void pause() {
        whileShown(shown -> session.pause());
    }

    @Override
    public void refresh() {
        whileShown(BoardPresenter::refresh);
    }

    @Override
    public void startFrom(String deal, Map<String, String> options) {
        later(() -> frame.host().startFrom(deal, options));
    }

    @Override
    public void startWith(String optionKey, String value) {
        later(() -> frame.host()
                .startWith(options -> options.withText(frame.host().sheet().option(optionKey), value)));
    }

    @Override
    public void startWith(Preset values) {
        later(() ->
                frame.host().startWith(options -> OptionTexts.read(frame.host().sheet(), options, values.texts())));
    }

    @Override
    public Background background() {
        return background;
    }

    @Override
    public Shell shell() {
        return frame.shell();
    }

    /** Lets the caller return before its board and controls are taken away. */
    private void later(Runnable action) {
        frame.display().asyncExec(() -> whileShown(shown -> action.run()));
    }

    private void whileShown(Consumer<BoardPresenter<M, V, ?>> action) {
        presenter.ifPresent(shown -> frame.host().guard().run(() -> action.accept(shown)));
    }
}
