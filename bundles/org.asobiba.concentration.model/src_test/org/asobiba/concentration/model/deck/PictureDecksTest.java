package org.asobiba.concentration.model.deck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PictureDecksTest {
    @Test
    void eachThemeFillsTheLargestBoardWithTwins() {
        for (String theme : List.of("animals", "food", "vehicles")) {
            assertThat(pairs(theme)).hasSize(26).allMatch(Pair::isTwins);
            assertThat(looks(theme)).doesNotHaveDuplicates().allMatch(look -> look.startsWith(theme + "/"));
        }
    }

    @Test
    void everyPictureHasNamesOfItsOwnInKanaAndInEnglish() {
        assertThat(PictureWord.all().stream().map(PictureWord::english))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[a-z ]+"));
        assertThat(PictureWord.all().stream().map(PictureWord::japanese))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[ぁ-んァ-ンー]+"));
    }

    @Test
    void wordsPairWithTheirPictureAndWithEachOther() {
        assertThat(looks("picture-english")).hasSize(78).contains("vehicles/fire-engine = fire engine");
        assertThat(looks("japanese-english")).hasSize(78).contains("パンダ = panda", "おにぎり = rice ball");
    }

    @Test
    void theHiraganaDeckDrawsOnEveryThemeAndHasNoKatakana() {
        assertThat(looks("picture-hiragana"))
                .hasSizeGreaterThan(26)
                .contains("animals/cat = ねこ", "food/apple = りんご", "vehicles/train = でんしゃ")
                .allMatch(look -> look.matches(".* = [ぁ-ん]+"));
    }

    private static List<Pair> pairs(String key) {
        return BuiltInDecks.find(key).orElseThrow().pairs();
    }

    private static Stream<String> looks(String key) {
        return pairs(key).stream().map(pair -> shown(pair.first()) + " = " + shown(pair.second()));
    }

    private static String shown(CardFace face) {
        return face.picture().map(FacePicture::key).orElse(face.text());
    }
}
