package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.Words.say;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.Mind;
import org.asobiba.concentration.model.Pack;
import org.asobiba.concentration.model.Seat;
import org.asobiba.core.text.Text;

/** What the players are called. */
record Roster(List<Seat> seats) {
    /** Whether this is the only person at the table, who is spoken to as "you". */
    boolean isYou(int seat) {
        return isPerson(seat) && people() == 1;
    }

    boolean isPerson(int seat) {
        return seats.get(seat).mind() instanceof Mind.Person;
    }

    Text name(int seat) {
        String typed = seats.get(seat).name();
        if (!typed.isEmpty()) {
            return Text.of(typed);
        }
        if (isPerson(seat)) {
            return isYou(seat) ? say("name.you") : say("name.player", seat + 1);
        }
        Text kind = say(seats.get(seat).mind() instanceof Mind.Master ? "name.master" : "name.computer");
        return seats.size() - people() == 1 ? kind : say("name.numbered", kind, seat + 1);
    }

    /** How much a computer remembers. */
    Text strength(int seat) {
        Mind mind = seats.get(seat).mind();
        if (mind instanceof Mind.Slots slots && slots.count() < Pack.MAX_CARDS) {
            return say("remembers.some", slots.count());
        }
        return isPerson(seat) ? Text.NONE : say("remembers.all");
    }

    private long people() {
        return IntStream.range(0, seats.size()).filter(this::isPerson).count();
    }
}
