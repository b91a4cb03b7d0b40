package org.asobiba.concentration.view.deck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.ui.draw.Box;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FittedTextTest {
    private static final ToDoubleBiFunction<String, Double> WIDTH = (words, size) ->
            words.chars().mapToDouble(letter -> letter < 256 ? 0.55 : 1).sum() * size;

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            I go to school by train.; 90; I go to/school by/train.
            crocodile; 40; crocodile
            12 × 12; 45; 12 × 12
            きょうりゅう; 60; きょうりゅう
            きょうりゅう; 36; きょう/りゅう
            電車で学校へ行きます。; 70; 電車で/学校へ/行きます。
            """)
    void linesEndBetweenWordsWhileTheTypeCanBeRead(String text, int side, String lines) {
        FittedText fitted = FittedText.of(RubyText.plain(text), new Box(0, 0, side, side), 40, WIDTH);
        assertThat(fitted.lines().stream().map(RubyText::text).collect(Collectors.joining("/")))
                .isEqualTo(lines);
    }

    @Test
    void anyTextFitsAnyCardWithNothingLost() {
        Random random = new Random(1);
        List<String> pieces = List.of("a", "W", " ", "漢", "を", "。", "🎴", "-", "「", "+ ");
        for (int round = 0; round < 200; round++) {
            String text = "x"
                    + random.ints(random.nextInt(60), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(Collectors.joining());
            Box box = new Box(0, 0, 20 + random.nextInt(200), 20 + random.nextInt(200));
            FittedText fitted = FittedText.of(RubyText.plain(text), box, 60, WIDTH);
            List<String> lines = fitted.lines().stream().map(RubyText::text).toList();
            assertThat(String.join("", lines).replace(" ", "")).isEqualTo(text.replace(" ", ""));
            assertThat(lines).allMatch(line -> WIDTH.applyAsDouble(line, fitted.size()) <= box.width());
            assertThat(lines.size() * fitted.size()).isLessThanOrEqualTo(box.height());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "食べ物,たべもの,食(た)べ物(もの)",
        "お金,おかね,お金(かね)",
        "母は先生。,はははせんせい,none",
        "犬がいる。,いぬがいる,犬(いぬ)がいる。",
        "東京タワー,とうきょうたわー,東京(とうきょう)タワー",
        "食べ物,food,none",
        "A,えー,none"
    })
    void aReadingIsSharedOutAmongTheKanji(String text, String reading, String expected) {
        assertThat(RubyText.of(text, reading)
                        .map(ruby -> ruby.runs().stream()
                                .map(run -> run.base() + (run.reading().isEmpty() ? "" : "(" + run.reading() + ")"))
                                .collect(Collectors.joining()))
                        .orElse("none"))
                .isEqualTo(expected);
    }

    @Test
    void aWholePhotoLosesNothingAndACroppedOneKeepsMostOfItsLength() {
        Box area = new Box(0, 0, 70, 100);
        assertThat(FacePainter.placed(4, area, FacePicture.Framing.WHOLE).width())
                .isEqualTo(70);
        assertThat(FacePainter.placed(4, area, FacePicture.Framing.CROPPED).width())
                .isEqualTo(100);
    }
}
