package org.asobiba.ui;

import java.util.Optional;
import java.util.regex.Pattern;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;

/**
 * Who sits in a seat, as a board shows them: a person, or the character of a computer player.
 *
 * @param name empty for a guest, and for someone who plays alone and has given none
 * @param face drawn in a square
 * @param colour a pigment that no other seat has
 */
public record Occupant(Optional<Text> name, Drawing face, Paint colour) {
    /** Endings after which さん would be odd: those that are polite already, and words for the family. */
    private static final Pattern NEEDS_NO_TITLE = Pattern.compile(".*(さん|さま|様|ちゃん|くん|君|先生|せんせい|ママ|パパ|まま|ぱぱ|ばあば|じいじ)");

    /** A name that a person typed, as the game calls them: はな is はなさん in Japanese. */
    public static Text nameOf(String typed) {
        return NEEDS_NO_TITLE.matcher(typed).matches()
                ? Text.of(typed)
                : Messages.beside(Occupant.class).text("person", typed);
    }
}
