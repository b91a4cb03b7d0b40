package org.asobiba.concentration.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.asobiba.concentration.preferences.DealtCards;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.preferences.DisplayOptions;
import org.asobiba.concentration.preferences.MemorySolo;
import org.asobiba.core.option.Options;
import org.junit.jupiter.api.Test;

class FaceLoaderTest {
    private final DisplayOptions display = new MemorySolo().displayOptions();

    private List<String> shown(Options options, String deal) {
        Faces faces = new FaceLoader(new CardRow(deal, CardRow.person()).table.withOptions(options), display).load();
        return IntStream.range(0, deal.length())
                .mapToObj(
                        card -> faces.get(deal.charAt(card) - 'a', card).name().in(Locale.ENGLISH))
                .toList();
    }

    @Test
    void aSaveOfTheFirstReleaseShowsTheFirstFaces() {
        assertThat(shown(Options.NONE, "abab")).startsWith("hiragana a", "hiragana i");
        assertThat(shown(Options.NONE.with(display.deck(), Deck.COLOURS), "abab"))
                .startsWith("white circle");
    }

    @Test
    void newGamesComeToEveryHiragana() {
        assertThat(IntStream.range(0, 300)
                        .boxed()
                        .flatMap(order ->
                                shown(Options.NONE.with(DealtCards.OPTION, "shuffled " + order), "abab").stream())
                        .distinct())
                .hasSize(46);
    }

    @Test
    void eachCardShowsItsSideAndPlainPicturesFillTheBoard() {
        Options options = Options.NONE
                .with(DisplayOptions.PAIRS, "times:3-3")
                .with(DealtCards.OPTION, "pairs built-in two-backs 2112 times/3×4");
        List<String> cards = shown(options, "abab");
        assertThat(List.of(cards.get(0), cards.get(2))).containsExactly("12", "3 × 4");
        assertThat(cards.get(1)).isEqualTo(cards.get(3)).contains("Fuji");
    }
}
