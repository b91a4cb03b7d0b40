package org.asobiba.app.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.app.people.PersonFaces;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Text;
import org.asobiba.session.Seat;
import org.asobiba.storage.People;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonId;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.art.Mascot;
import org.asobiba.ui.art.Portrait;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Tint;

/** Gives seats their names, faces and colours. It calls the game's plug-in, so the caller guards it. */
public record Occupants(Game<?, ?, ?> game, People people) {
    /** Red comes last, since it means an error elsewhere. */
    private static final List<Tint> COLOURS =
            List.of(Tint.ORANGE, Tint.GREEN, Tint.PURPLE, Tint.BLUE, Tint.CYAN, Tint.PINK, Tint.YELLOW, Tint.RED);

    /** Each person has their own colour unless an earlier one has it too. Everybody else takes one that is free. */
    public List<Occupant> of(List<Seat> seats, Options options) {
        Map<Integer, Tint> colours = new HashMap<>();
        Seat.people(seats).forEach((seat, id) -> {
            Tint own = PersonFaces.colour(person(id));
            if (!colours.containsValue(own)) {
                colours.put(seat, own);
            }
        });
        List<Occupant> occupants = new ArrayList<>();
        for (int seat = 0; seat < seats.size(); seat++) {
            Tint free = COLOURS.stream()
                    .filter(colour -> !colours.containsValue(colour))
                    .findFirst()
                    .orElse(Tint.BLUE);
            colours.putIfAbsent(seat, free);
            Tint colour = colours.getOrDefault(seat, free);
            occupants.add(new Occupant(name(seats, seat, options), face(seats.get(seat), options, colour), colour));
        }
        return occupants;
    }

    /** The face of somebody who has no seat yet. */
    Drawing face(Seat who, Options options) {
        return face(
                who,
                options,
                who instanceof Seat.Human human ? PersonFaces.colour(person(human.person())) : Tint.MUTED);
    }

    Text caption(Seat who, Options options) {
        return who instanceof Seat.Human human
                ? person(human.person()).label()
                : mascot(who, options).label();
    }

    private Drawing face(Seat who, Options options, Tint colour) {
        return who instanceof Seat.Human human
                ? PersonFaces.portrait(person(human.person()), colour)
                : new Portrait(mascot(who, options), colour);
    }

    /** Somebody with no name is left for the game to call "you", or by a name that was typed into their seat's options. */
    private Optional<Text> name(List<Seat> seats, int seat, Options options) {
        if (!(seats.get(seat) instanceof Seat.Human human)) {
            return Optional.of(mascot(seats.get(seat), options).label());
        }
        Person person = person(human.person());
        boolean typed = game.seatOptions(seat).stream()
                .anyMatch(option -> option.kind() instanceof Kind.Line
                        && !options.text(option).isEmpty());
        boolean leftToGame =
                person.name().isEmpty() && (typed || Seat.people(seats).size() == 1);
        return leftToGame ? Optional.empty() : Optional.of(PersonFaces.politeName(person));
    }

    private Mascot mascot(Seat computer, Options options) {
        List<Player.Computer> opponents = game.opponents(options);
        int rank = opponents.indexOf(computer.player());
        return rank < 0 ? Mascot.ROBOT : Mascot.forStep(rank, opponents.size());
    }

    /** Somebody who was removed in the middle of a game plays on as a guest. */
    private Person person(PersonId id) {
        return people.find(id).orElse(Person.guest(1));
    }
}
