package org.asobiba.app.people;

import java.util.List;
import java.util.Optional;
import org.asobiba.app.CaptionedButton;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonColour;
import org.asobiba.storage.PersonFace;
import org.asobiba.storage.PersonId;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.art.Avatar;
import org.asobiba.ui.art.Portrait;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.widgets.Composite;

/** How a person looks on screen. Equal faces are equal drawings, so each is drawn once for a size and then copied. */
public final class PersonFaces {
    private PersonFaces() {}

    /** The face in a ring of the person's colour. */
    public static Drawing portrait(Person person) {
        return portrait(person, colour(person));
    }

    /** The same in another colour, for a table at which two have the same. */
    public static Drawing portrait(Person person, Paint colour) {
        Drawing face = person.face() instanceof PersonFace.Photo photo ? new PhotoDrawing(photo) : avatar(person);
        return new Portrait(face, colour);
    }

    public static Tint colour(Person person) {
        return pigment(person.colour());
    }

    /** The name for a sentence, which in Japanese ends in さん. Under a face, show {@link Person#label()}. */
    public static Text politeName(Person person) {
        return person.name().isEmpty() ? person.label() : Occupant.nameOf(person.name());
    }

    /** A button with the face over the name. */
    public static CaptionedButton button(Composite parent, Person person, Runnable pressed) {
        return new CaptionedButton(parent, portrait(person), person.label(), pressed);
    }

    static Tint pigment(PersonColour colour) {
        return Tint.valueOf(colour.name());
    }

    /** The drawing that the person chose, or else one that is always the same for them. */
    static Avatar avatar(Person person) {
        Optional<Avatar> chosen =
                person.face() instanceof PersonFace.Drawing drawing ? Avatar.withKey(drawing.key()) : Optional.empty();
        List<Avatar> choices = Avatar.choices();
        // Nothing is known of the first person, who may be of any age.
        return chosen.orElseGet(() -> person.id().equals(PersonId.FIRST)
                ? Avatar.BEAR_HOOD
                : choices.get(Math.floorMod(person.id().text().hashCode(), choices.size())));
    }
}
