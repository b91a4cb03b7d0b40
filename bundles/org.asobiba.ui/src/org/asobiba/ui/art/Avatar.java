package org.asobiba.ui.art;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.ArtFile;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;

/** Faces for people, to be shown in a {@link Portrait}. Their keys are stored, so a constant is never renamed. */
public enum Avatar implements Drawing {
    SPIKY,
    PIGTAILS,
    CAP,
    BOB,
    CURLS,
    PUFFS,
    FRECKLES,
    BRAIDS,
    SCHOOL_HAT,
    GLASSES,
    PONYTAIL,
    BABY,
    LONG_HAIR,
    TIE,
    BEARD,
    HEADSCARF,
    MOUSTACHE,
    EARRINGS,
    GRANDMA,
    GRANDPA,
    SILVER_CURLS,
    FLAT_CAP,
    NINJA,
    ASTRONAUT,
    PRINCESS,
    PIRATE,
    BEAR_HOOD,
    FROG_HOOD,
    GUEST;

    private static final ArtFile ART = ArtFile.beside(Avatar.class, "avatars.art");
    private static final Messages MESSAGES = Messages.beside(Avatar.class);

    /** Those that a person can choose: all but the guest's. */
    public static List<Avatar> choices() {
        return Stream.of(values()).filter(avatar -> avatar != GUEST).toList();
    }

    public static Optional<Avatar> withKey(String key) {
        return Stream.of(values()).filter(avatar -> avatar.key().equals(key)).findFirst();
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Text label() {
        return MESSAGES.text("avatar." + name());
    }

    @Override
    public void draw(Surface surface, Box box) {
        surface.sprite(this, box.fit(1), (sprite, square) -> ART.drawing(name()).draw(sprite, square));
    }
}
