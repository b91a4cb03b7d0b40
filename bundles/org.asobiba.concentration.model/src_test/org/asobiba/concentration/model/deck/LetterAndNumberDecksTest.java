package org.asobiba.concentration.model.deck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LetterAndNumberDecksTest {
    private static final String FIRST_YEAR =
            "一右雨円王音下火花貝学気九休玉金空月犬見五口校左三山子四糸字耳七車手十出女小上森" + "人水正生青夕石赤千川先早草足村大男竹中虫町天田土二日入年白八百文木本名目立力林六";

    @ParameterizedTest
    @CsvSource({
        "all-hiragana,46,ん,ん",
        "hiragana-katakana,46,ん,ン",
        "kana-romaji,46,ん,n",
        "upper-lower,26,Z,z",
        "first-kanji,80,白,しろ",
        "clock-time,24,'',12:30"
    })
    void everyPairCanBeDealtWithEveryOther(String key, int size, String lastFirst, String lastSecond) {
        List<Pair> pairs = pairs(key);
        assertThat(pairs)
                .hasSize(size)
                .allSatisfy(pair ->
                        assertThat(pairs).filteredOn(pair::sharesFaceWith).containsExactly(pair));
        assertThat(pairs.get(size - 1).faces()).extracting(CardFace::text).containsExactly(lastFirst, lastSecond);
    }

    @Test
    void theKanjiAreThoseOfTheFirstSchoolYear() {
        String shown =
                pairs("first-kanji").stream().map(pair -> pair.first().text()).collect(Collectors.joining());
        assertThat(shown.replaceAll("\\p{IsHiragana}", "")
                        .chars()
                        .distinct()
                        .sorted()
                        .toArray())
                .hasSize(80)
                .isEqualTo(FIRST_YEAR.chars().sorted().toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"sums", "differences", "times"})
    void everyAnswerIsRightAndKeepsItsIdInEveryRange(String key) {
        BuiltInDeck.Generated deck =
                (BuiltInDeck.Generated) BuiltInDecks.find(key).orElseThrow();
        List<Pair> widest = deck.pairs(deck.widest());
        assertThat(widest)
                .hasSizeLessThanOrEqualTo(DeckLimits.PAIRS)
                .containsAll(deck.pairs())
                .allSatisfy(pair -> {
                    String[] words = pair.first().text().split(" ");
                    int left = Integer.parseInt(words[0]);
                    int right = Integer.parseInt(words[2]);
                    int answer = switch (words[1]) {
                        case "+" -> left + right;
                        case "−" -> left - right;
                        default -> left * right;
                    };
                    assertThat(pair.second().text()).isEqualTo(Integer.toString(answer));
                });
        assertThat(widest).extracting(Pair::id).doesNotHaveDuplicates();
    }

    @Test
    void facesLookAlikeWhateverTheirWidthSpacesOrSide() {
        Pair twelve = Pair.of(CardFace.of("3 × 4"), CardFace.of("12"));
        assertThat(twelve.sharesFaceWith(Pair.of(CardFace.of("１２"), CardFace.of("2 × 6"))))
                .isTrue();
        assertThat(twelve.first().looksLike(CardFace.of("3×4"))).isTrue();
        assertThat(CardFace.of("A").looksLike(CardFace.of("a"))).isFalse();
    }

    private static List<Pair> pairs(String key) {
        return BuiltInDecks.find(key).orElseThrow().pairs();
    }
}
