package org.asobiba.session;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.asobiba.core.Player;
import org.asobiba.storage.PersonId;

/** Who sits in one seat. */
public sealed interface Seat {
    /** The same as the rules' options know it. */
    Player player();

    /** One of the store's people, or a guest. */
    record Human(PersonId person) implements Seat {
        @Override
        public Player player() {
            return Player.PERSON;
        }
    }

    record Computer(Player.Computer player) implements Seat {}

    /** The people at a table, by their seats. */
    static SortedMap<Integer, PersonId> people(List<Seat> seats) {
        SortedMap<Integer, PersonId> people = new TreeMap<>();
        for (int seat = 0; seat < seats.size(); seat++) {
            if (seats.get(seat) instanceof Human human) {
                people.put(seat, human.person());
            }
        }
        return people;
    }
}
