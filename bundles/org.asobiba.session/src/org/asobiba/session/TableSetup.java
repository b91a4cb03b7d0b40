package org.asobiba.session;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonId;

/**
 * What is chosen before a game: who sits where, the level and the game's own choices. It can always be started, and a
 * change that the game does not allow gives nothing.
 */
public final class TableSetup {
    private static final int MAX_SEATS = 8;

    private final SeatAssigner seating;
    private final Game<?, ?, ?> game;
    private final Options options;
    private final List<Seat> seats;

    /** The guests are there only because nobody has been chosen yet, and make way for whoever is. */
    private final boolean provisional;

    /** With no people, it seats the owner and guests. */
    TableSetup(SeatAssigner seating, Options options, Collection<PersonId> people) {
        this.seating = seating;
        this.options = options;
        game = seating.game();
        seats = seating.seat(options, people);
        provisional = people.isEmpty();
    }

    public Options options() {
        return options;
    }

    public List<Seat> seats() {
        return seats;
    }

    /** The most seats that the game has. */
    public int maxSeats() {
        return IntStream.rangeClosed(seats.size() + 1, MAX_SEATS)
                .filter(count -> game.withPlayers(Collections.nCopies(count, Player.PERSON), options)
                        .isPresent())
                .max()
                .orElse(seats.size());
    }

    /** The step of the ladder, unless the level makes no difference at this table. */
    public Optional<String> step() {
        return Lineups.hasLevel(game, options) ? Optional.of(game.sheet().stepOf(options)) : Optional.empty();
    }

    /** All who could be given a seat: the people, one more guest, and the computers. None if there is no choice. */
    public List<Seat> candidates() {
        Seat owner = new Seat.Human(seating.owner());
        Stream<Seat> people = Stream.concat(
                        seating.store().people().list().stream().map(Person::id),
                        Stream.of(SeatAssigner.freeGuest(1, provisional ? Set.of(seating.owner()) : people())))
                .map(Seat.Human::new);
        List<Seat> computers = game.opponents(options).stream()
                .<Seat>map(Seat.Computer::new)
                .filter(computer -> lineup(List.of(owner, computer))
                        .or(() -> lineup(List.of(computer, owner)))
                        .isPresent())
                .toList();
        boolean seatsTwoPeople =
                game.withPlayers(List.of(Player.PERSON, Player.PERSON), options).isPresent();
        return seatsTwoPeople || seating.isForSeveral()
                ? Stream.concat(people, computers.stream()).toList()
                : List.of();
    }

    /** Gives somebody a free seat, or else the last that they can have. A person who is seated gets up. */
    public Optional<TableSetup> tap(Seat who) {
        boolean standIn =
                provisional && who instanceof Seat.Human human && human.person().isGuest();
        if (who instanceof Seat.Human && seats.contains(who)) {
            return standIn ? lineup(seats) : vacate(seats.indexOf(who));
        }
        Stream<List<Seat>> added =
                Stream.of(Stream.concat(seats.stream(), Stream.of(who)).toList());
        Stream<List<Seat>> replaced = IntStream.iterate(seats.size() - 1, seat -> seat >= 0, seat -> seat - 1)
                .mapToObj(seat -> {
                    List<Seat> changed = new ArrayList<>(seats);
                    changed.set(seat, who);
                    return changed;
                });
        boolean replacesFirst = provisional && people().size() > 1;
        return (replacesFirst ? Stream.concat(replaced, added) : Stream.concat(added, replaced))
                .flatMap(lineup -> lineup(lineup).stream())
                .findFirst();
    }

    public Optional<TableSetup> vacate(int seat) {
        List<Seat> rest = new ArrayList<>(seats);
        rest.remove(seat);
        return lineup(rest);
    }

    /** Everybody one seat further up, so that the second is now the first. */
    public Optional<TableSetup> rotated() {
        List<Seat> rotated = new ArrayList<>(seats);
        Collections.rotate(rotated, -1);
        return seats.size() > 1 ? lineup(rotated) : Optional.empty();
    }

    public Optional<TableSetup> atStep(String level) {
        return with(game.sheet().atStep(options, level));
    }

    public Optional<TableSetup> with(Preset preset) {
        return with(OptionTexts.read(game.sheet(), options, preset.texts()));
    }

    public boolean has(Preset preset) {
        return OptionTexts.read(game.sheet(), options, preset.texts()).equals(options);
    }

    /** With everybody's own handicaps at their seat. Until somebody is chosen, the seats' options mean what they say. */
    Options optionsToPlay() {
        return provisional ? options : seating.withHandicaps(options, seats);
    }

    List<PersonId> people() {
        return List.copyOf(Seat.people(seats).values());
    }

    private Optional<TableSetup> with(Options changed) {
        return Lineups.playersIfSound(game, changed).isEmpty()
                ? Optional.empty()
                : Optional.of(new TableSetup(seating, changed, provisional ? List.of() : people()));
    }

    /** Who sits down never changes the level, even where each level has a computer of its own. */
    private Optional<TableSetup> lineup(List<Seat> wanted) {
        Collection<PersonId> people = Seat.people(wanted).values();
        if (people.isEmpty() || !seating.isForSeveral() && !people.contains(seating.owner())) {
            return Optional.empty();
        }
        return game.withPlayers(wanted.stream().map(Seat::player).toList(), options)
                .filter(seated ->
                        game.sheet().stepOf(seated).equals(game.sheet().stepOf(options)))
                .map(seated -> new TableSetup(seating, seated, people));
    }
}
