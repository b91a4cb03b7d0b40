package org.asobiba.concentration.view.deck;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.core.Dice;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** Finds the faces that a game's options ask for. */
public final class Decks {
    private static final Messages MESSAGES = Messages.beside(Decks.class);

    private static final int MAX_SMALL_BOARD_FACES = 6;

    private Decks() {}

    /** The player's own characters if there are any, and otherwise at least so many faces of the deck. */
    public static List<Face> facesOf(Deck deck, List<String> characters, int needed) {
        if (!characters.isEmpty()) {
            return Glyphs.own(characters);
        }
        List<Face> faces = facesOf(deck);
        // A small child's board starts at the red heart, because the first face, a white circle, looks like a blank
        // card.
        return deck == Deck.COLOURS && needed <= MAX_SMALL_BOARD_FACES
                ? faces.subList(Figure.HEART.ordinal(), faces.size())
                : faces;
    }

    /**
     * The whole deck in the order of one game. Colours and Circles keep theirs: their first ten are the tutorials', and the
     * easiest to tell apart.
     */
    public static List<Face> shuffled(Deck deck, int order, int needed) {
        return deck == Deck.COLOURS || deck == Deck.CIRCLES
                ? facesOf(deck, List.of(), needed)
                : new Dice(order).shuffled(facesOf(deck));
    }

    /** The faces that fill a board for which a deck has too few pairs. They are never written, as the deck's own may be. */
    public static List<Face> filling(Deck deck) {
        return facesOf(deck == Deck.COLOURS || deck == Deck.CIRCLES ? deck : Deck.CRESTS);
    }

    public static List<Face> facesOf(Deck deck) {
        return switch (deck) {
            case COLOURS -> Stream.of(Figure.values()).map(Figure::face).toList();
            case CIRCLES -> Stream.of(Roundel.values()).map(Roundel::face).toList();
            case CRESTS -> Stream.of(Crest.values()).map(Crest::face).toList();
            case HIRAGANA -> Glyphs.hiragana();
            case LETTERS -> Glyphs.letters();
            case NUMBERS -> Glyphs.numbers();
        };
    }

    /** The name of a constant, whose key is its type and itself: {@code crest.four-diamonds}. */
    static Text nameOf(Enum<?> constant, Object... arguments) {
        String key = constant.getDeclaringClass().getSimpleName() + "." + constant.name();
        return MESSAGES.text(key.toLowerCase(Locale.ROOT).replace('_', '-'), arguments);
    }
}
