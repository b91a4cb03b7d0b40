package org.asobiba.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every character is one unit wide here. */
class LineBreaksTest {
    private static String wrap(String text, int width) {
        return LineBreaks.wrap(text, width, line -> line.codePointCount(0, line.length()));
    }

    @ParameterizedTest
    @CsvSource({
        "コンピューターより先に打とう。, 13, コンピューターより先に/打とう。",
        "好きなときに石を打とう。, 10, 好きなときに石を/打とう。",
        "同じ絵の組み合わせを探す, 7, 同じ絵の/組み合わせを/探す",
        "残りの持ち時間です, 6, 残りの/持ち時間です",
        "これはお正月のパズルです, 7, これはお正月の/パズルです",
        "まず「あけおめ」をなぞる, 8, まず/「あけおめ」を/なぞる",
        "おなじ えを みつけてね。, 7, おなじ えを/みつけてね。",
        "リアルタイムリバーシ, 7, リアルタイムリ/バーシ",
        "English is left to the platform, 5, English is left to the platform"
    })
    void linesEndBetweenPhrases(String text, int width, String lines) {
        assertThat(wrap(text, width).replace('\n', '/')).isEqualTo(lines);
    }

    @Test
    void nothingIsLostAndEveryLineFits() {
        int[] alphabet = "あをの漢字カナー。、「」 a1😀\n".codePoints().toArray();
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            StringBuilder text = new StringBuilder("あ");
            random.ints(random.nextInt(40), 0, alphabet.length).forEach(index -> text.appendCodePoint(alphabet[index]));
            int width = random.nextInt(1, 15);
            String wrapped = wrap(text.toString(), width);
            assertThat(wrapped.replaceAll("\\s", "")).isEqualTo(text.toString().replaceAll("\\s", ""));
            assertThat(wrapped.lines())
                    .as(text + " in " + width)
                    .allMatch(line -> line.stripTrailing().codePoints().count() <= width);
        }
    }
}
