package org.asobiba.concentration.model.deck;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;

/**
 * Something that we have drawn, with its names. Saves and decks hold its key, so that never changes.
 *
 * @param theme {@code animals}, {@code food} or {@code vehicles}
 * @param name its English name, with hyphens for spaces
 * @param japanese in hiragana, or in katakana where a picture book would use it
 */
public record PictureWord(String theme, String name, String japanese) {
    private static final String ANIMALS = """
            cat:ねこ dog:いぬ rabbit:うさぎ bear:くま panda:パンダ
            lion:ライオン elephant:ぞう giraffe:きりん zebra:しまうま monkey:さる
            pig:ぶた cow:うし sheep:ひつじ mouse:ねずみ frog:かえる
            turtle:かめ snake:へび crocodile:わに penguin:ペンギン chicken:にわとり
            fish:さかな octopus:たこ crab:かに whale:くじら butterfly:ちょうちょ snail:かたつむり""";
    private static final String FOOD = """
            apple:りんご banana:バナナ strawberry:いちご grapes:ぶどう watermelon:すいか
            orange:みかん cherries:さくらんぼ pineapple:パイナップル peach:もも carrot:にんじん
            corn:とうもろこし broccoli:ブロッコリー eggplant:なす mushroom:きのこ bread:パン
            egg:たまご rice-ball:おにぎり sushi:おすし ramen:ラーメン pizza:ピザ
            hamburger:ハンバーガー cheese:チーズ milk:ぎゅうにゅう cake:ケーキ ice-cream:アイスクリーム doughnut:ドーナツ""";
    private static final String VEHICLES = """
            car:くるま bus:バス truck:トラック taxi:タクシー police-car:パトカー
            ambulance:きゅうきゅうしゃ fire-engine:しょうぼうしゃ dump-truck:ダンプカー digger:ショベルカー crane-truck:クレーンしゃ
            tractor:トラクター cement-mixer:ミキサーしゃ race-car:レーシングカー bicycle:じてんしゃ motorcycle:バイク
            tricycle:さんりんしゃ train:でんしゃ bullet-train:しんかんせん steam-train:きかんしゃ airplane:ひこうき
            helicopter:ヘリコプター rocket:ロケット hot-air-balloon:ききゅう ship:ふね sailboat:ヨット submarine:せんすいかん""";

    private static final List<PictureWord> ALL = Stream.of(
                    listed("animals", ANIMALS), listed("food", FOOD), listed("vehicles", VEHICLES))
            .flatMap(words -> words)
            .toList();

    public static List<PictureWord> all() {
        return ALL;
    }

    public static Optional<PictureWord> find(String key) {
        return ALL.stream().filter(word -> word.key().equals(key)).findFirst();
    }

    /** Its drawing's key, such as {@code animals/cat}. */
    public String key() {
        return theme + "/" + name;
    }

    public String english() {
        return name.replace('-', ' ');
    }

    /** Its name in the reader's language. */
    public Text label() {
        return locale -> Locale.JAPANESE.getLanguage().equals(locale.getLanguage()) ? japanese : english();
    }

    private static Stream<PictureWord> listed(String theme, String list) {
        return Stream.of(list.split("\\s"))
                .map(entry -> entry.split(":"))
                .map(names -> new PictureWord(theme, names[0], names[1]));
    }
}
