package org.asobiba.reversi.study.library;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.text.BadInput;

/** The years from one to another, both included. A game without a date is only in {@link #ANY}. */
public record YearRange(int first, int last) {
    /** No limit. */
    public static final YearRange ANY = new YearRange(0, 9999);

    private static final Pattern FORM =
            Pattern.compile("(?:([12]\\d{3})年?)?(?:\\s*([-–—−~〜ー]|\\.\\.)\\s*(?:([12]\\d{3})年?)?)?");

    /** Reads {@code 2019}, {@code 2010-2019}, {@code 2010-} or {@code -1999}. Nothing at all is {@link #ANY}. */
    public static YearRange parse(String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
        if (text.isEmpty()) {
            return ANY;
        }
        Matcher parts = FORM.matcher(text);
        if (!parts.matches() || parts.group(1) == null && parts.group(3) == null) {
            throw new BadInput(LibraryTexts.of("years"));
        }
        int from = parts.group(1) == null ? 1 : Integer.parseInt(parts.group(1));
        int openEnd = parts.group(2) == null ? from : ANY.last;
        int to = parts.group(3) == null ? openEnd : Integer.parseInt(parts.group(3));
        return new YearRange(Math.min(from, to), Math.max(from, to));
    }

    boolean contains(int year) {
        return first <= year && year <= last;
    }
}
