package org.asobiba.concentration.view.deck;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.deck.BuiltInDecks;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The decks whose faces are written. Each has a stand-in for a machine with no font for its characters. */
final class Glyphs {
    private Glyphs() {}

    static List<Face> hiragana() {
        return BuiltInDecks.find("kana-romaji").orElseThrow().pairs().stream()
                .map(pair -> {
                    Glyph glyph = new Glyph(pair.first().text(), pair.second().text());
                    // Only a Japanese voice can be trusted to read kana.
                    Text spoken = locale -> "ja".equals(locale.getLanguage()) ? glyph.written() : glyph.standIn();
                    return new Face(glyph, Messages.beside(Glyphs.class).text("kana", spoken), glyph);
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
                .mapToObj(index -> new Glyph(characters.get(index), "#" + (index + 1)))
                .map(glyph -> new Face(glyph, Text.of(glyph.written()), glyph))
                .toList();
    }

    /** All are in one ink, or a child would match them by colour without reading. */
    private record Glyph(String written, String standIn) implements Drawing {
        @Override
        public void draw(Surface surface, Box card) {
            Face.frame(surface, card, Tint.CARD_BACK);
            Box square = Face.middle(card);
            Text text = Text.of(surface.canWrite(written) ? written : standIn);
            // Capitals and digits fill less of their type size than kana and emoji do.
            double size = square.height() * (written.matches("[A-Z0-9]") ? 1.2 : 0.9);
            double width = surface.widthOf(text, Lettering.of(size, Tint.BLACK).bold());
            double fitted = size * Math.min(1, square.width() / Math.max(1, width));
            surface.write(text, card, Lettering.of(fitted, Tint.BLACK).bold());
        }
    }
}
