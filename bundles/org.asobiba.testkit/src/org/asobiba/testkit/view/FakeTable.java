package org.asobiba.testkit.view;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.asobiba.core.Background;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchContext;
import org.asobiba.core.match.MatchListener;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Board;
import org.asobiba.ui.Input;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.widgets.Shell;

/**
 * A table with real rules and no window, at which time passes only when a test says so.
 *
 * <pre>{@code
 * FakeTable<Move, View, Event> table = FakeTable.of(game, game.sheet().defaults());
 * table.show(view.board(table));
 * table.click(12).pass(Duration.ofSeconds(2));   // the computer answers, and the animations end
 * assertEquals(2, table.log().events().size());
 * Png.write(table::paint, 640, 480, Path.of("target/board.png"));
 * }</pre>
 *
 * @param <M> a move
 * @param <V> the view
 * @param <E> an event
 */
public final class FakeTable<M, V, E> implements Table<M, V> {
    /** The room in which {@link #grid}, {@link #click} and {@link #frame} lay the board out. */
    public static final Box AREA = new Box(0, 0, 600, 400);

    private final Match<M, V, E> match;
    private final TableLog<E> log = new TableLog<>();
    private final QueuedBackground background = new QueuedBackground();
    private final Map<Integer, Occupant> occupants = new HashMap<>();
    private final long tickNanos;
    private Optional<Board<M, V, E>> board = Optional.empty();
    private OptionalInt hover = OptionalInt.empty();
    private Options options;
    private long now;
    private long variety;
    private boolean replay;
    private boolean smallChild;
    private boolean reducesMotion;

    private FakeTable(Setup<M, V, E> setup) {
        match = Match.start(setup, MatchContext.TIMELESS);
        options = setup.options();
        tickNanos = setup.rules().tickLength().toNanos();
        match.addListener(new MatchListener<>() {
            @Override
            public void happened(List<E> events) {
                events.forEach(FakeTable.this::tell);
            }

            @Override
            public void refused(int seat, M move, Text reason) {
                log.refusals.add(reason);
                board.ifPresent(shown -> shown.input().refused(seat, move, reason));
            }
        });
    }

    /** A new game, always with the same deal. Its own computer players move as time passes. It has no dealer. */
    public static <M, V, E> FakeTable<M, V, E> of(Game<M, V, E> game, Options options) {
        return new FakeTable<>(Setup.seeded(game, options, 0, false));
    }

    /** The same from a given deal. */
    public static <M, V, E> FakeTable<M, V, E> of(Game<M, V, E> game, Options options, String deal) {
        return new FakeTable<>(Setup.of(game, options, Playthrough.issue(OptionalLong.of(0), false), deal));
    }

    /** Bare rules from a given deal. A computer's seat never moves by itself: use {@link #move}. */
    public static <M, V, E> FakeTable<M, V, E> of(Rules<?, M, V, E> rules, String deal, List<Player> players) {
        return of(new RulesOnly<>(rules, players), Options.NONE, deal);
    }

    /** Shows the game on a board that was made for this table. From now on it gets the events and the input. */
    public FakeTable<M, V, E> show(Board<M, V, E> newBoard) {
        board = Optional.of(newBoard);
        return this;
    }

    /** Changes the options that the board reads. The rules stay as they are. */
    public FakeTable<M, V, E> withOptions(Options values) {
        options = values;
        return this;
    }

    /** Gives a seat a name, a face and a colour. */
    public FakeTable<M, V, E> withOccupant(int seat, Occupant who) {
        occupants.put(seat, who);
        return this;
    }

    /** Sets {@link #variety()}, which starts as 0. */
    public FakeTable<M, V, E> withVariety(long number) {
        variety = number;
        return this;
    }

    /** Makes it a recording, or live play again. */
    public FakeTable<M, V, E> asReplay(boolean recording) {
        replay = recording;
        return this;
    }

    /** Says whether the player is a small child. */
    public FakeTable<M, V, E> forSmallChild(boolean small) {
        smallChild = small;
        return this;
    }

    /** Says whether the player wants no motion. */
    public FakeTable<M, V, E> withReducedMotion(boolean reduced) {
        reducesMotion = reduced;
        return this;
    }

    /** Plays a move for any seat, even a computer's or in a replay. The test fails if the rules refuse it at once. */
    public FakeTable<M, V, E> move(int seat, M move) {
        int before = log.refusals.size();
        match.submit(seat, move);
        if (log.refusals.size() > before) {
            throw new AssertionError(
                    move + " was refused: " + log.refusals.get(before).in(Locale.ENGLISH));
        }
        return this;
    }

    /** Lets time pass: the rules tick, computer players move, and tweens go on. */
    public FakeTable<M, V, E> pass(Duration time) {
        long end = now + time.toNanos();
        for (long next = (now / tickNanos + 1) * tickNanos; next <= end; next += tickNanos) {
            now = next;
            match.runUntil(match.tick() + 1);
        }
        now = end;
        return this;
    }

    /** Gives the board a piece of input. */
    public FakeTable<M, V, E> send(Input input) {
        board().input().handle(input, grid());
        return this;
    }

    /** Presses and releases the mouse button in the middle of a cell. */
    public FakeTable<M, V, E> click(int cell) {
        Spot middle = grid().box(cell).centre();
        return send(new Input.Press(middle)).send(new Input.Release(middle));
    }

    /** Leaves the pointer over a cell, for the frames to come. */
    public FakeTable<M, V, E> hover(int cell) {
        hover = OptionalInt.of(cell);
        return this;
    }

    /** Does the work that was given to {@link #background()}, which waits until now, and delivers its answers. */
    public FakeTable<M, V, E> runBackground() {
        background.runAll();
        return this;
    }

    /** The board that is {@linkplain #show shown}. */
    public Board<M, V, E> board() {
        return board.orElseThrow(() -> new IllegalStateException("no board is shown: call show first"));
    }

    /** Where the board's cells lie in {@link #AREA}. */
    public Grid grid() {
        return board().painter().layout(view(), AREA);
    }

    /** Paints the board as it is now. As {@code table::paint}, this is a {@link org.asobiba.ui.draw.Drawing}. */
    public void paint(Surface surface, Box area) {
        Painter<V, E> painter = board().painter();
        painter.paint(surface, new Scene<>(view(), area, painter.layout(view(), area), hover));
    }

    /** What the board paints now in {@link #AREA}. */
    public RecordingSurface frame() {
        return RecordingSurface.of(this::paint, AREA);
    }

    /** What has happened so far. */
    public TableLog<E> log() {
        return log;
    }

    @Override
    public V view() {
        return match.view();
    }

    @Override
    public Standing standing() {
        return match.standing();
    }

    @Override
    public List<Player> players() {
        return match.setup().players();
    }

    @Override
    public Options options() {
        return options;
    }

    @Override
    public Occupant occupant(int seat) {
        return occupants.getOrDefault(seat, Table.super.occupant(seat));
    }

    @Override
    public boolean isReplay() {
        return replay;
    }

    @Override
    public boolean isForSmallChild() {
        return smallChild;
    }

    @Override
    public boolean reducesMotion() {
        return reducesMotion;
    }

    @Override
    public long variety() {
        return variety;
    }

    @Override
    public OptionalInt best() {
        return OptionalInt.empty();
    }

    @Override
    public List<M> moves(int seat) {
        return match.setup().rules().moves(view(), seat);
    }

    @Override
    public void play(int seat, M move) {
        if (!replay && players().get(seat) instanceof Player.Person) {
            match.submit(seat, move);
        }
    }

    @Override
    public double tickFraction() {
        return (double) (now % tickNanos) / tickNanos;
    }

    @Override
    public double readiness(int seat) {
        return match.readiness(seat);
    }

    @Override
    public OptionalDouble thinking(int seat) {
        return OptionalDouble.empty();
    }

    @Override
    public Tween animate(Duration delay, Duration length) {
        return reducesMotion ? Tween.DONE : tween(now + delay.toNanos(), length);
    }

    @Override
    public Tween linger(Duration length) {
        return tween(now, length);
    }

    @Override
    public Spot cardAnchor(int card) {
        return AREA.part(1, 0.1 + 0.2 * card, 0, 0).centre();
    }

    @Override
    public void moveCursor(int cell) {
        log.cursor = OptionalInt.of(cell);
    }

    @Override
    public void notice(Text text) {
        log.notices.add(text);
    }

    @Override
    public void narrate(Text text) {
        log.narrations.add(text);
    }

    @Override
    public void sound(Sound sound) {
        log.sounds.add(sound);
    }

    @Override
    public void pause() {
        log.pauses++;
    }

    @Override
    public void refresh() {}

    @Override
    public void startFrom(String deal, Map<String, String> changes) {
        log.restarts.add(new TableLog.Restart(Optional.of(deal), changes));
    }

    @Override
    public void startWith(String optionKey, String value) {
        log.restarts.add(new TableLog.Restart(Optional.empty(), Map.of(optionKey, value)));
    }

    @Override
    public Background background() {
        return background;
    }

    /** Throws, as there is no window. */
    @Override
    public Shell shell() {
        throw new UnsupportedOperationException("a fake table has no window");
    }

    private Tween tween(long begin, Duration length) {
        return () -> Math.max(0, Math.min(1, (double) (now - begin) / Math.max(1, length.toNanos())));
    }

    private void tell(E event) {
        log.events.add(event);
        board.ifPresent(shown -> {
            shown.painter().animate(event);
            shown.describer().notice(event).ifPresent(this::notice);
            shown.describer().narration(event).ifPresent(this::narrate);
            shown.describer().sound(event).ifPresent(this::sound);
        });
    }
}
