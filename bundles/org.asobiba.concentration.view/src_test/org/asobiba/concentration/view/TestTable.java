package org.asobiba.concentration.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Concentration;
import org.asobiba.concentration.model.LimitChange;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.MemoryState;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.model.Reveal;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.concentration.model.SeatSettings;
import org.asobiba.concentration.model.Seating;
import org.asobiba.concentration.model.Timing;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.preferences.MemoryParty;
import org.asobiba.concentration.view.deck.Decks;
import org.asobiba.core.Outcome;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Spot;
import org.eclipse.swt.widgets.Shell;

/** A table with the real rules and the real board, whose time passes only when a test says so. */
final class TestTable implements Table<Pick, PublicState> {
    static final Box AREA = new Box(0, 0, 600, 400);

    private static final List<Option<String>> NAMES =
            new MemoryParty().displayOptions().names();

    final CardPainter painter;
    final MemoryDescriber describer;
    final List<CardEvent> events = new ArrayList<>();
    boolean still;
    boolean replay;
    boolean smallChild;
    final Map<Integer, String> people = new HashMap<>();
    private Options options = Options.NONE;
    int pauses;

    private final Concentration rules;
    private MemoryState state;
    private long now;

    /** One row of crests: a is the plum, b is Mount Fuji and c is the moon. One seat makes it a Solo game. */
    TestTable(String deal, SeatSettings... seats) {
        this(deal, Reveal.NEVER, seats);
    }

    TestTable(String deal, Reveal reveal, SeatSettings... seats) {
        boolean solo = seats.length == 1;
        int copies = (int) deal.chars().filter(letter -> letter == 'a').count();
        MemorySettings settings = new MemorySettings(
                new BoardSpec(1, deal.length(), copies, copies),
                new Seating(List.of(seats), 0),
                new Timing(solo ? Optional.empty() : Optional.of(Duration.ofMillis(500)), LimitChange.NONE, 2, solo),
                solo ? Scoring.TURNS : Scoring.MATCHES,
                reveal);
        rules = new Concentration(settings);
        state = rules.start(deal);
        Faces faces = new Faces(Decks.facesOf(Deck.CRESTS));
        painter = new CardPainter(this, faces);
        describer = new MemoryDescriber(this, faces, new PlayerNames(this, NAMES));
    }

    static SeatSettings person() {
        return new SeatSettings(new PlayerKind.Person(), Optional.empty());
    }

    static SeatSettings hurried() {
        return new SeatSettings(new PlayerKind.Person(), Optional.of(Duration.ofSeconds(5)));
    }

    static SeatSettings computer(int slots) {
        return new SeatSettings(new PlayerKind.Slots(slots), Optional.empty());
    }

    /** Types a name for each seat, from the first. */
    TestTable named(String... names) {
        IntStream.range(0, names.length).forEach(seat -> options = options.with(NAMES.get(seat), names[seat]));
        return this;
    }

    TestTable with(Options values) {
        options = values;
        return this;
    }

    TestTable pick(int... cards) {
        IntStream.of(cards).forEach(card -> play(view().turn().seat(), new Pick(card)));
        return this;
    }

    TestTable after(int millis) {
        for (int step = 0; step < millis; step++) {
            if (++now % Timing.TICK.toMillis() == 0
                    && rules.ticksUntilChange(state).isPresent()) {
                arrive(rules.tick(state));
            }
        }
        return this;
    }

    Sketch frame() {
        Sketch sketch = new Sketch(true);
        painter.paint(sketch, new Scene<>(view(), AREA, painter.layout(view(), AREA), OptionalInt.empty()));
        return sketch;
    }

    private void arrive(Outcome.Step<MemoryState, CardEvent> step) {
        state = step.state();
        events.addAll(step.events());
        step.events().forEach(painter::animate);
    }

    private Tween tween(Duration delay, Duration length) {
        long begin = now + delay.toMillis();
        return () -> Math.max(0, Math.min(1, (double) (now - begin) / length.toMillis()));
    }

    @Override
    public PublicState view() {
        return rules.view(state);
    }

    @Override
    public Standing standing() {
        return rules.standing(state);
    }

    @Override
    public List<Player> players() {
        return view().settings().seating().seats().stream()
                .map(seat -> seat.kind() instanceof PlayerKind.Person
                        ? Player.PERSON
                        : new Player.Computer("idle", new Pace.AfterPause(Duration.ZERO)))
                .toList();
    }

    @Override
    public void play(int seat, Pick move) {
        arrive((Outcome.Step<MemoryState, CardEvent>) rules.play(state, seat, move));
    }

    @Override
    public Options options() {
        return options;
    }

    @Override
    public Occupant occupant(int seat) {
        return new Occupant(
                Optional.ofNullable(people.get(seat)).map(Occupant::nameOf),
                SampleFace.of(seat),
                SampleFace.of(seat).colour());
    }

    @Override
    public boolean isForSmallChild() {
        return smallChild;
    }

    @Override
    public boolean isReplay() {
        return replay;
    }

    @Override
    public Tween animate(Duration delay, Duration length) {
        return still ? Tween.DONE : tween(delay, length);
    }

    @Override
    public Tween linger(Duration length) {
        return tween(Duration.ZERO, length);
    }

    @Override
    public boolean reducesMotion() {
        return still;
    }

    @Override
    public Spot cardAnchor(int card) {
        throw new UnsupportedOperationException();
    }

    @Override
    public double tickFraction() {
        return (double) (now % Timing.TICK.toMillis()) / Timing.TICK.toMillis();
    }

    @Override
    public void pause() {
        pauses++;
    }

    @Override
    public OptionalInt best() {
        throw new UnsupportedOperationException();
    }

    @Override
    public double readiness(int seat) {
        throw new UnsupportedOperationException();
    }

    @Override
    public OptionalDouble thinking(int seat) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void moveCursor(int cell) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void notice(Text text) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void sound(Sound sound) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void refresh() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void startFrom(String deal, Map<String, String> options) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void startWith(String optionKey, String value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Shell shell() {
        throw new UnsupportedOperationException();
    }
}
