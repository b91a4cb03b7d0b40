package org.asobiba.session;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Lineups;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;

/**
 * Puts people into the seats of one game.
 *
 * @param owner the person in whose tab it is played, and whose preferences hold its options and its last table
 */
record SeatAssigner(Game<?, ?, ?> game, Store store, PersonId owner) {
    /** Whether a new player's first game seats several people. Otherwise it is the owner's, who always has a seat. */
    boolean isForSeveral() {
        return peopleAt(game.sheet().defaults()) > 1;
    }

    int peopleAt(Options options) {
        return Collections.frequency(game.players(options), Player.PERSON);
    }

    /** Those who last sat down with the owner, if they are as many as these options seat. */
    List<PersonId> lastTable(Options options) {
        List<PersonId> last = store.settings(owner).lastTable(game.id());
        return last.size() == peopleAt(options) && (isForSeveral() || last.contains(owner)) ? last : List.of();
    }

    /** Seats people in order, or the owner if none is given. Guests stand in for any who are lacking or were removed. */
    List<Seat> seat(Options options, Collection<PersonId> people) {
        Set<PersonId> taken = new HashSet<>(people.isEmpty() ? List.of(owner) : people);
        Iterator<PersonId> queue = (people.isEmpty() ? List.of(owner) : people).iterator();
        List<Seat> seats = new ArrayList<>();
        for (Player player : game.players(options)) {
            if (player instanceof Player.Computer computer) {
                seats.add(new Seat.Computer(computer));
            } else {
                Optional<Person> next = queue.hasNext() ? store.people().find(queue.next()) : Optional.empty();
                PersonId person = next.map(Person::id).orElseGet(() -> freeGuest(Math.max(1, seats.size()), taken));
                taken.add(person);
                seats.add(new Seat.Human(person));
            }
        }
        return List.copyOf(seats);
    }

    /** What the game's tracker has kept for a person. A guest has nothing. */
    Map<String, String> recordOf(PersonId person) {
        return game.tracker()
                .map(tracker -> store.record(person, tracker.name()).entries())
                .orElse(Map.of());
    }

    /** The first guest from a number on who has no seat. */
    static PersonId freeGuest(int from, Collection<PersonId> taken) {
        return IntStream.iterate(from, number -> number + 1)
                .mapToObj(PersonId::guest)
                .filter(guest -> !taken.contains(guest))
                .findFirst()
                .orElseThrow();
    }

    /** The options with each person's own handicaps at their seat. Guest N has what the owner set for seat N + 1. */
    Options withHandicaps(Options options, List<Seat> seats) {
        Options result = options;
        for (Map.Entry<Integer, PersonId> seated : Seat.people(seats).entrySet()) {
            PersonId person = seated.getValue();
            boolean ownersGuest = person.isGuest() && !person.equals(owner);
            int home = IntStream.range(1, seats.size())
                    .filter(seat -> ownersGuest && person.equals(PersonId.guest(seat)))
                    .findFirst()
                    .orElse(0);
            List<Option<?>> here = game.seatOptions(seated.getKey());
            for (int index = 0; index < here.size(); index++) {
                Options own = home > 0 || person.equals(owner)
                        ? options
                        : store.settings(person).options(game);
                result = result.withText(
                        here.get(index), own.text(game.seatOptions(home).get(index)));
            }
        }
        return Lineups.playersIfSound(game, result).isEmpty() ? options : result;
    }
}
