package org.asobiba.app.stickers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.asobiba.ui.art.Sticker;
import org.junit.jupiter.api.Test;

class StickerBookTest {
    @Test
    void theFirstStarWinsTheFirstSticker() {
        assertThat(StickerBook.earned(0)).isEmpty();
        assertThat(StickerBook.next(0)).contains(Sticker.SUN);
        assertThat(StickerBook.earned(1)).containsExactly(Sticker.SUN);
    }

    @Test
    void starByStarEachStickerIsWonOnceAndInOrder() {
        assertThat(IntStream.range(0, 500)
                        .boxed()
                        .flatMap(stars -> StickerBook.earnedBetween(stars, stars + 1).stream()))
                .containsExactly(Sticker.values());
    }

    @Test
    void aGameThatAddsNoStarWinsNoSticker() {
        assertThat(StickerBook.earnedBetween(3, 3)).isEmpty();
        assertThat(StickerBook.earnedBetween(9, 3)).isEmpty();
    }

    @Test
    void aFullBookAsksForNothingMore() {
        int stars = StickerBook.starsFor(Sticker.TROPHY);
        assertThat(StickerBook.latest(stars)).contains(Sticker.TROPHY);
        assertThat(StickerBook.next(stars)).isEmpty();
    }
}
