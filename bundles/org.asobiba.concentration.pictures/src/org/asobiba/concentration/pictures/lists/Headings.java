package org.asobiba.concentration.pictures.lists;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The words with which people head a column. */
final class Headings {
    static final String NOTE = "note";
    static final String READING = "reading";
    static final String NUMBER = "no";
    static final String TAG = "tag";

    /** Each line is one meaning, named by its first word. */
    private static final String WORDS = """
            note memo comment remark hint example メモ 備考 ノート コメント ヒント 例文
            reading furigana pronunciation よみ 読み よみかた 読み方 よみがな 読みがな 読み仮名 ふりがな フリガナ
            no # № nr id index 番号
            tag category level unit lesson タグ 分類 カテゴリー
            front おもて 表 表面
            back うら 裏 裏面
            sidea side1 card1 face1 column1 field1 カード1 1枚目 列1
            sideb side2 card2 face2 column2 field2 カード2 2枚目 列2
            term word vocabulary vocab phrase expression 単語 用語 言葉 ことば 語句 英単語 wort begriff mot palabra
            definition meaning description 意味 いみ 定義 説明 bedeutung
            translation 訳 和訳 英訳 日本語訳 übersetzung traduction traducción
            question problem prompt sum 問題 もんだい 質問 式 しき frage
            answer result solution 答え 答 こたえ 解答 回答 正解 antwort
            match pair ペア
            card カード
            kanji 漢字 かんじ
            kana かな 仮名
            hiragana ひらがな 平仮名
            katakana カタカナ 片仮名
            romaji ローマ字
            uppercase 大文字
            lowercase 小文字
            country 国 国名
            capital 首都
            prefecture 都道府県
            県庁所在地
            singular
            plural
            opposite antonym 反対語 対義語
            synonym 類義語
            en えいご
            ja にほんご""";

    private static final Map<String, String> MEANINGS = meanings();

    private Headings() {}

    /** What a cell means as a heading, if it is one. */
    static Optional<String> meaning(String cell) {
        String word = plain(cell);
        return Optional.ofNullable(MEANINGS.get(word))
                .or(() -> Optional.ofNullable(MEANINGS.get(word.replaceFirst("(?<=...)s$", ""))));
    }

    /** Two headings that differ make a header. "word, 単語" means one thing twice, and so is a pair to learn. */
    static boolean isHeader(Row row) {
        return row.filled()
                        .mapToObj(row::cell)
                        .flatMap(cell -> meaning(cell).stream())
                        .distinct()
                        .count()
                >= 2;
    }

    private static String plain(String cell) {
        return Normalizer.normalize(cell, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[ _.:-]|\\([^()]*+\\)", "");
    }

    private static Map<String, String> meanings() {
        Map<String, String> meanings = new HashMap<>();
        for (String code : "en ja zh ko de fr es it pt ru nl vi th ar la sv pl tr".split(" ")) {
            Locale language = Locale.forLanguageTag(code);
            for (Locale reader : List.of(Locale.ENGLISH, Locale.JAPANESE, Locale.GERMAN, Locale.FRENCH, language)) {
                meanings.put(plain(language.getDisplayLanguage(reader)), code);
            }
        }
        for (String line : WORDS.split("\n")) {
            String[] words = line.split(" ");
            for (String word : words) {
                meanings.put(plain(word), words[0]);
            }
        }
        return meanings;
    }
}
