package org.asobiba.reversi.records;

/** Undoes what input methods and word processors do to ASCII. */
final class AsciiForms {
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private AsciiForms() {}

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
}
