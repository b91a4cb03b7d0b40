package org.asobiba.concentration.model.deck;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;

/** The decks of kana, kanji and the alphabet. */
final class LetterDecks {
    private static final Messages MESSAGES = Messages.beside(LetterDecks.class);
    private static final String HIRAGANA = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん";
    private static final String HEPBURN = """
            a i u e o ka ki ku ke ko sa shi su se so ta chi tsu te to na ni nu ne no
            ha hi fu he ho ma mi mu me mo ya yu yo ra ri ru re ro wa wo n""";

    /**
     * The 80 kanji of the first school year, each with a reading that no other here has as its usual one. Where two share
     * it (日 and 火, 木 and 気, 千 and 先), one stands in a word.
     */
    private static final String KANJI = """
            一:いち 二:に 三:さん 四:よん 五:ご 六:ろく 七:なな 八:はち 九:きゅう 十:じゅう 百:ひゃく 千:せん
            上:うえ 下:した 左:ひだり 右:みぎ 中:なか 大きい:おおきい 小さい:ちいさい 月:つき 日よう日:にちようび 年:とし
            早い:はやい 木:き 林:はやし 山:やま 川:かわ 土:つち 空:そら 田:た 天:てん 生きる:いきる 花:はな 草:くさ
            虫:むし 犬:いぬ 人:ひと 名まえ:なまえ 女:おんな 男:おとこ 子ども:こども 目:め 耳:みみ 口:くち 手:て 足:あし
            見る:みる 音:おと 力:ちから げん気:げんき 円:えん 入る:はいる 出る:でる 立つ:たつ 休む:やすむ 先:さき
            夕がた:ゆうがた 本:ほん 文:ぶん 字:じ 学ぶ:まなぶ 学校:がっこう 村:むら 町:まち 森:もり 正しい:ただしい
            水:みず 火:ひ 玉:たま 王:おう 石:いし 竹:たけ 糸:いと 貝:かい 車:くるま お金:おかね 雨:あめ 赤:あか 青:あお 白:しろ""";

    static final List<BuiltInDeck> ALL = List.of(
            deck("all-hiragana", key -> kana(key, LetterDecks::hiragana)),
            deck("hiragana-katakana", key -> kana(key, LetterDecks::katakana)),
            deck("kana-romaji", key -> kana(key, LetterDecks::romaji)),
            deck("upper-lower", LetterDecks::alphabet),
            deck("first-kanji", LetterDecks::kanji));

    private LetterDecks() {}

    private static BuiltInDeck deck(String key, Function<String, Stream<Pair>> pairs) {
        return new BuiltInDeck.Fixed(
                key, MESSAGES.text(key), () -> pairs.apply(key).toList());
    }

    private static Stream<Pair> kana(String key, Function<Integer, String> second) {
        return IntStream.range(0, HIRAGANA.length()).mapToObj(at -> pair(key, hiragana(at), second.apply(at)));
    }

    private static String hiragana(int at) {
        return HIRAGANA.substring(at, at + 1);
    }

    private static String katakana(int at) {
        return Character.toString(HIRAGANA.charAt(at) + 'ア' - 'あ');
    }

    private static String romaji(int at) {
        return HEPBURN.split("\\s")[at];
    }

    private static Stream<Pair> alphabet(String key) {
        return IntStream.rangeClosed('A', 'Z')
                .mapToObj(Character::toString)
                .map(capital -> pair(key, capital, capital.toLowerCase(Locale.ROOT)));
    }

    private static Stream<Pair> kanji(String key) {
        return Stream.of(KANJI.split("\\s")).map(entry -> entry.split(":")).map(words -> pair(key, words[0], words[1]));
    }

    private static Pair pair(String key, String first, String second) {
        return new Pair(new PairId(key + "/" + first), CardFace.of(first), CardFace.of(second), "");
    }
}
