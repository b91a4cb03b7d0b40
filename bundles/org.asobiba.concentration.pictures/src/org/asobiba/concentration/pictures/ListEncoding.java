package org.asobiba.concentration.pictures;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.Text;

/** The encoding of a list, which a person can name where it is guessed wrongly. */
public enum ListEncoding {
    AUTOMATIC,
    UTF_8,
    SHIFT_JIS,
    UTF_16;

    private static final Charset WINDOWS_JAPANESE = Charset.forName("windows-31j");

    public Text label() {
        return this == AUTOMATIC
                ? DeckMessages.of("encoding.automatic")
                : Text.of(this == SHIFT_JIS ? "Shift_JIS" : name().replace('_', '-'));
    }

    Charset of(byte[] bytes) {
        return switch (this) {
            case AUTOMATIC -> TextFiles.guessCharset(bytes);
            case UTF_8 -> StandardCharsets.UTF_8;
            case SHIFT_JIS -> WINDOWS_JAPANESE;
            // Java's name for UTF-16 that is little-endian, as on Windows, unless a mark says otherwise.
            case UTF_16 -> Charset.forName("x-UTF-16LE-BOM");
        };
    }

    /** A short Japanese list is often taken for another language's, so such a guess is never made in silence. */
    static Optional<Text> doubtAbout(Charset guessed) {
        boolean usual = guessed.name().startsWith("UTF-")
                || Set.of(WINDOWS_JAPANESE, StandardCharsets.US_ASCII).contains(guessed);
        return usual ? Optional.empty() : Optional.of(DeckMessages.of("encoding.doubt", guessed.name()));
    }
}
