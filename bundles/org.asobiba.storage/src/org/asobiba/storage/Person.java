package org.asobiba.storage;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * Somebody who plays.
 *
 * @param name empty for a guest, and for the first person until they are named; show {@link #label()}
 * @param smallChild whether the mode for small children is on for them
 */
public record Person(PersonId id, String name, PersonFace face, PersonColour colour, boolean smallChild) {
    public static final int MAX_NAME_LENGTH = 20;

    private static final Messages MESSAGES = Messages.beside(Person.class);

    /** A guest, numbered from 1, who can be current or seated like anybody else and leaves nothing on disk. */
    public static Person guest(int number) {
        PersonColour[] colours = PersonColour.values();
        PersonColour colour = colours[Math.floorMod(-number, colours.length)];
        return new Person(PersonId.guest(number), "", new PersonFace.Drawing("guest"), colour, false);
    }

    public boolean isGuest() {
        return id.isGuest();
    }

    /** The name, or what stands for it: "Player 1", "Guest", "Guest 2". */
    public Text label() {
        if (isGuest()) {
            return id.guestNumber() == 1
                    ? MESSAGES.text("people.guest")
                    : MESSAGES.text("people.guest-number", id.guestNumber());
        }
        return name.isEmpty() ? MESSAGES.text("people.unnamed", 1) : Text.of(name);
    }

    public Person withName(String other) {
        return new Person(id, other, face, colour, smallChild);
    }

    public Person withFace(PersonFace other) {
        return new Person(id, name, other, colour, smallChild);
    }

    public Person withColour(PersonColour other) {
        return new Person(id, name, face, other, smallChild);
    }

    public Person withSmallChild(boolean other) {
        return new Person(id, name, face, colour, other);
    }
}
