package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.ViewMessages.say;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.concentration.model.SeatSettings;
import org.asobiba.core.text.Text;

/** What the players are called. */
record PlayerNames(List<SeatSettings> seats) {
    /** Whether this is the only person at the table, who is spoken to as "you". */
    boolean isYou(int seat) {
        return isPerson(seat) && people() == 1;
    }

    boolean isPerson(int seat) {
        return seats.get(seat).kind() instanceof PlayerKind.Person;
    }

    Text name(int seat) {
        String typed = seats.get(seat).name();
        if (!typed.isEmpty()) {
            return Text.of(typed);
        }
        if (isPerson(seat)) {
            return isYou(seat) ? say("name.you") : say("name.player", seat + 1);
        }
        Text kind = say(seats.get(seat).kind() instanceof PlayerKind.Master ? "name.master" : "name.computer");
        return seats.size() - people() == 1 ? kind : say("name.numbered", kind, seat + 1);
    }

    /** How much a computer remembers. */
    Text strength(int seat) {
        PlayerKind kind = seats.get(seat).kind();
        if (kind instanceof PlayerKind.Slots slots && slots.count() < BoardSpec.MAX_CARDS) {
            return say("remembers.some", slots.count());
        }
        return isPerson(seat) ? Text.NONE : say("remembers.all");
    }

    private long people() {
        return IntStream.range(0, seats.size()).filter(this::isPerson).count();
    }
}
