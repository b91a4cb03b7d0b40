package org.asobiba.concentration.pictures.lists;

import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the plain words out of the little HTML that Anki and H5P store. */
public final class Markup {
    private static final Pattern BREAK = Pattern.compile("(?i)</?(br|div|p|li|hr|tr|td)\\b[^<>]*+>");
    private static final Pattern RUBY = Pattern.compile("(?i)<rt>([^<>]*+)</rt>");
    private static final Pattern TAG = Pattern.compile("(?i)<rp>[^<>]*+</rp>|</?[a-z][^<>]*+>");
    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,7})|#[xX](\\p{XDigit}{1,6})|([a-z]{2,4}));");
    private static final Map<String, String> NAMED =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "nbsp", " ");
    private static final int HEX = 16;

    private Markup() {}

    /** Turns {@code &amp;} and its like back into characters. */
    public static String unescape(String text) {
        return ENTITY.matcher(text).replaceAll(entity -> Matcher.quoteReplacement(character(entity)));
    }

    static String plain(String html) {
        String lines = BREAK.matcher(html).replaceAll(" ");
        return unescape(TAG.matcher(RUBY.matcher(lines).replaceAll("[$1]")).replaceAll(""));
    }

    private static String character(MatchResult entity) {
        if (entity.group(3) != null) {
            return NAMED.getOrDefault(entity.group(3), entity.group());
        }
        int point =
                entity.group(1) == null ? Integer.parseInt(entity.group(2), HEX) : Integer.parseInt(entity.group(1));
        return Character.isValidCodePoint(point) ? Character.toString(point) : entity.group();
    }
}
