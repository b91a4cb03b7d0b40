package org.asobiba.concentration.view;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Concentration;
import org.asobiba.concentration.model.LimitChange;
import org.asobiba.concentration.model.MemorySettings;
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
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.option.Option;
import org.asobiba.testkit.view.FakeTable;
import org.asobiba.testkit.view.RecordingSurface;
import org.asobiba.ui.Board;
import org.asobiba.ui.Occupant;

/** One row of cards on the real board, at a fake table. */
final class CardRow {

    private static final List<Option<String>> NAMES =
            new MemoryParty().displayOptions().names();

    final CardPainter painter;
    final MemoryDescriber describer;
    final FakeTable<Pick, PublicState, CardEvent> table;

    /** One row of crests: a is the plum, b is Mount Fuji and c is the moon. One seat makes it a Solo game. */
    CardRow(String deal, SeatSettings... seats) {
        this(deal, Reveal.NEVER, seats);
    }

    CardRow(String deal, Reveal reveal, SeatSettings... seats) {
        boolean solo = seats.length == 1;
        int copies = (int) deal.chars().filter(letter -> letter == 'a').count();
        MemorySettings settings = new MemorySettings(
                new BoardSpec(1, deal.length(), copies, copies),
                new Seating(List.of(seats), 0),
                new Timing(solo ? Optional.empty() : Optional.of(Duration.ofMillis(500)), LimitChange.NONE, 2, solo),
                solo ? Scoring.TURNS : Scoring.MATCHES,
                reveal);
        List<Player> players = Stream.of(seats)
                .map(seat -> seat.kind() instanceof PlayerKind.Person
                        ? Player.PERSON
                        : new Player.Computer("idle", new Pace.AfterPause(Duration.ZERO)))
                .toList();
        table = FakeTable.of(new Concentration(settings), deal, players);
        IntStream.range(0, seats.length).forEach(seat -> seat(seat, Optional.empty()));
        Faces faces = new Faces(Decks.facesOf(Deck.CRESTS));
        painter = new CardPainter(table, faces);
        describer = new MemoryDescriber(table, faces, new PlayerNames(table, NAMES));
        table.show(new Board<>(painter, (input, grid) -> {}, describer));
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
    CardRow named(String... names) {
        IntStream.range(0, names.length)
                .forEach(seat -> table.withOptions(table.options().with(NAMES.get(seat), names[seat])));
        return this;
    }

    void seat(int seat, Optional<String> person) {
        table.withOccupant(
                seat,
                new Occupant(
                        person.map(Occupant::nameOf),
                        SampleFace.of(seat),
                        SampleFace.of(seat).colour()));
    }

    PublicState view() {
        return table.view();
    }

    CardRow pick(int... cards) {
        IntStream.of(cards).forEach(card -> table.move(view().turn().seat(), new Pick(card)));
        return this;
    }

    CardRow after(int millis) {
        table.pass(Duration.ofMillis(millis));
        return this;
    }

    RecordingSurface frame() {
        return table.frame();
    }
}
