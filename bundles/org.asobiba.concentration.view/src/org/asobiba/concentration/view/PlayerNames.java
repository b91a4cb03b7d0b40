package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.ViewMessages.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.core.option.Option;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.Table;

/**
 * What the players are called: by who sits in the seat, or else by the name typed for it, or else by its number.
 *
 * @param typed the options that hold a name for each seat, from the first
 */
record PlayerNames(Table<?, PublicState> table, List<Option<String>> typed) {
    int count() {
        return table.view().settings().seating().size();
    }

    /** Whether this is the only person at the table, who is spoken to as "you". */
    boolean isYou(int seat) {
        return isPerson(seat) && people() == 1;
    }

    boolean isPerson(int seat) {
        return kind(seat) instanceof PlayerKind.Person;
    }

    Text name(int seat) {
        return table.occupant(seat).name().or(() -> typedName(seat)).orElseGet(() -> usualName(seat));
    }

    /** How much a computer remembers. */
    Text strength(int seat) {
        if (kind(seat) instanceof PlayerKind.Slots slots && slots.count() < BoardSpec.MAX_CARDS) {
            return say("remembers.some", slots.count());
        }
        return isPerson(seat) ? Text.NONE : say("remembers.all");
    }

    private Optional<Text> typedName(int seat) {
        String name = seat < typed.size() ? table.option(typed.get(seat)) : "";
        return name.isEmpty() ? Optional.empty() : Optional.of(Occupant.nameOf(name));
    }

    private Text usualName(int seat) {
        if (isPerson(seat)) {
            return isYou(seat) ? say("name.you") : say("name.player", seat + 1);
        }
        Text computer = say(kind(seat) instanceof PlayerKind.Master ? "name.master" : "name.computer");
        return count() - people() == 1 ? computer : say("name.numbered", computer, seat + 1);
    }

    private PlayerKind kind(int seat) {
        return table.view().settings().seating().seats().get(seat).kind();
    }

    private long people() {
        return IntStream.range(0, count()).filter(this::isPerson).count();
    }
}
