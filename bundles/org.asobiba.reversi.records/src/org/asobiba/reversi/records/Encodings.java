package org.asobiba.reversi.records;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.asobiba.core.text.BadInput;

/** Turns the bytes of a record into text. The formats name no encoding, and old files predate UTF-8. */
final class Encodings {
    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final char REPLACEMENT = '\uFFFD';
    private static final int FULL_WIDTH_OFFSET = '！' - '!';
    private static final int SAMPLE_BYTES = 200;

    /** Kana and the everyday kanji have lead bytes up to this one. Accented Latin letters lie above it. */
    private static final int LAST_EVERYDAY_LEAD = 0x98;

    /** Western text misread as Shift_JIS has its stray kanji inside words. */
    private static final Pattern APART_FROM_LATIN = Pattern.compile("(?<![A-Za-z])[\\u3000-\\u9FFF！-～](?![A-Za-z])");

    private static final Pattern HALF_WIDTH_KANA = Pattern.compile("[ｦ-ﾟ]{3}");

    private Encodings() {}

    static String decode(byte[] bytes) {
        String text = new String(bytes, unicodeForm(bytes));
        if (isBinary(text)) {
            throw new BadInput(RecordTexts.of("not-a-record"));
        }
        if (text.startsWith("\uFEFF")) {
            return text.substring(1);
        }
        return text.indexOf(REPLACEMENT) < 0 || isValidUnicode(bytes) ? text : legacy(bytes);
    }

    /** Text with what a Japanese input method or a word processor puts for ASCII put back. */
    static String plain(String text) {
        if (text.chars().allMatch(letter -> letter < 0x80)) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length());
        text.chars().forEach(letter -> {
            switch (letter) {
                case '\u00A0', '\u202F', '\u3000' -> plain.append(' ');
                case '\u200B', '\uFEFF' -> plain.append("");
                case '\u2013', '\u2212' -> plain.append('-');
                case '\u2014' -> plain.append("--");
                default -> plain.append((char) (letter >= '！' && letter <= '～' ? letter - FULL_WIDTH_OFFSET : letter));
            }
        });
        return plain.toString();
    }

    /** A stray control character, or padding at the end, does not stop a file from being text. */
    private static boolean isBinary(String text) {
        String sample = text.substring(0, Math.min(text.length(), SAMPLE_BYTES)).trim();
        return sample.chars().filter(letter -> letter < '\t').count() > 2;
    }

    private static Charset unicodeForm(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        int pairs = Math.min(bytes.length, SAMPLE_BYTES) / 2;
        if (mark == 0xFFFE || mark != 0xFEFF && zeros(bytes, 1, pairs) > pairs / 2) {
            return StandardCharsets.UTF_16LE;
        }
        return mark == 0xFEFF || zeros(bytes, 0, pairs) > pairs / 2
                ? StandardCharsets.UTF_16BE
                : StandardCharsets.UTF_8;
    }

    private static long zeros(byte[] bytes, int half, int pairs) {
        return IntStream.range(0, pairs)
                .filter(pair -> bytes[2 * pair + half] == 0)
                .count();
    }

    /** A replacement character may be the file's own, left by an earlier conversion. */
    private static boolean isValidUnicode(byte[] bytes) {
        Charset form = unicodeForm(bytes);
        return Arrays.equals(new String(bytes, form).getBytes(form), bytes);
    }

    private static String legacy(byte[] bytes) {
        Charset shiftJis = Charset.forName("windows-31j");
        String japanese = new String(bytes, shiftJis);
        boolean likely = japanese.indexOf(REPLACEMENT) < 0
                && (HALF_WIDTH_KANA.matcher(japanese).find()
                        || APART_FROM_LATIN
                                .matcher(japanese)
                                .results()
                                .anyMatch(letter ->
                                        Byte.toUnsignedInt(letter.group().getBytes(shiftJis)[0])
                                                <= LAST_EVERYDAY_LEAD));
        return likely ? japanese : new String(bytes, WESTERN);
    }
}
