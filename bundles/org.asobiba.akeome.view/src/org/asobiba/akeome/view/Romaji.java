package org.asobiba.akeome.view;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Latin letters for kana, and for the kanji of the usual answer. */
final class Romaji {
    private static final Pattern KANA_NAME = Pattern.compile("(?:HIRAGANA|KATAKANA) LETTER (SMALL )?([A-Z]+)");
    private static final Map<String, String> KANJI = Map.of("謹", "KIN", "賀", "GA", "新", "SHIN", "年", "NEN");

    /** Unicode names kana in Nihon-shiki, and readers of English know Hepburn. */
    private static final Map<String, String> HEPBURN =
            Map.of("SI", "SHI", "TI", "CHI", "TU", "TSU", "HU", "FU", "ZI", "JI");

    private Romaji() {}

    /** The reading of one letter. A small kana is in lower case. */
    static Optional<String> of(String letter) {
        String plain = Normalizer.normalize(letter, Normalizer.Form.NFKC);
        if ("ー".equals(plain)) {
            return Optional.of("-");
        }
        String kanji = KANJI.get(plain);
        if (kanji != null) {
            return Optional.of(kanji);
        }
        Matcher name = KANA_NAME.matcher(String.valueOf(Character.getName(plain.codePointAt(0))));
        if (!name.matches()) {
            return Optional.empty();
        }
        String sound = HEPBURN.getOrDefault(name.group(2), name.group(2));
        return Optional.of(name.group(1) == null ? sound : sound.toLowerCase(Locale.ROOT));
    }
}
