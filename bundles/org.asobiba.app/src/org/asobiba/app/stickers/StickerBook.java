package org.asobiba.app.stickers;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.ui.art.Sticker;

/** Which stickers a number of stars has won. They follow from the stars alone, so nothing more is stored. */
public final class StickerBook {
    private static final int STARS_BETWEEN_STICKERS = 2;

    private StickerBook() {}

    /** The stars, over all games, at which a sticker is won. */
    public static int starsFor(Sticker sticker) {
        return 1 + STARS_BETWEEN_STICKERS * sticker.ordinal();
    }

    public static List<Sticker> earned(int stars) {
        return earnedBetween(0, stars);
    }

    /** Those won by going from one total of stars to another, in the book's order. */
    public static List<Sticker> earnedBetween(int starsBefore, int starsAfter) {
        return Stream.of(Sticker.values())
                .filter(sticker -> starsBefore < starsFor(sticker) && starsFor(sticker) <= starsAfter)
                .toList();
    }

    public static Optional<Sticker> latest(int stars) {
        return earned(stars).stream().reduce((earlier, later) -> later);
    }

    /** The one to be won next, unless the book is full. */
    public static Optional<Sticker> next(int stars) {
        return earnedBetween(stars, Integer.MAX_VALUE).stream().findFirst();
    }
}
