package org.asobiba.concentration.view.deck;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Surface;

/** The decks whose faces are written. Each has a stand-in for a machine with no font for its characters. */
final class Glyphs {
    private static final String KANA = "あいうえおかきくけこさしすせそたちつてとなにぬねのは";
    private static final List<String> ROMAJI =
            List.of("a i u e o ka ki ku ke ko sa shi su se so ta chi tsu te to na ni nu ne no ha".split(" "));

    /** All are dark enough for writing on white. */
    private static final List<Hue> INKS =
            List.of(Hue.RED, Hue.BLUE, Hue.GREEN, Hue.PURPLE, Hue.BROWN, Hue.MAGENTA, Hue.TEAL, Hue.BLACK);

    private Glyphs() {}

    static List<Face> hiragana() {
        return IntStream.range(0, KANA.length())
                .mapToObj(index -> {
                    Glyph glyph = glyph(index, KANA.substring(index, index + 1), ROMAJI.get(index));
                    // Only a Japanese voice can be trusted to read kana.
                    Text spoken = locale -> "ja".equals(locale.getLanguage()) ? glyph.written() : glyph.standIn();
                    Text name = Messages.beside(Glyphs.class).text("kana", spoken);
                    return new Face(glyph, name, glyph);
                })
                .toList();
    }

    static List<Face> letters() {
        return own(IntStream.range(0, BoardSpec.MAX_FACES)
                .mapToObj(index -> Character.toString('A' + index))
                .toList());
    }

    static List<Face> numbers() {
        return own(IntStream.rangeClosed(1, BoardSpec.MAX_FACES)
                .mapToObj(Integer::toString)
                .toList());
    }

    static List<Face> own(List<String> characters) {
        return IntStream.range(0, characters.size())
                .mapToObj(index -> glyph(index, characters.get(index), "#" + (index + 1)))
                .map(glyph -> new Face(glyph, Text.of(glyph.written()), glyph))
                .toList();
    }

    private static Glyph glyph(int index, String written, String standIn) {
        return new Glyph(written, standIn, INKS.get(index % INKS.size()));
    }

    private record Glyph(String written, String standIn, Hue ink) implements Drawing {
        @Override
        public void draw(Surface surface, Box card) {
            surface.fill(Face.panelOutline(card), ink.paint().faded(0.07));
            Face.frame(surface, card, ink.paint());
            Box square = Face.middle(card);
            Text text = Text.of(surface.canWrite(written) ? written : standIn);
            // Capitals and digits fill less of their type size than kana and emoji do.
            double size = square.height() * (written.matches("[A-Z0-9]") ? 1.2 : 0.9);
            double width = surface.widthOf(text, Lettering.of(size, ink.paint()).bold());
            double fitted = size * Math.min(1, square.width() / Math.max(1, width));
            surface.write(text, card, Lettering.of(fitted, ink.paint()).bold());
        }
    }
}
