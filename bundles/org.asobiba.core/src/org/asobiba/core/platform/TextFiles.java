package org.asobiba.core.platform;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.mozilla.universalchardet.UniversalDetector;

/** Reads text as people's editors save it. */
public final class TextFiles {
    private static final Messages MESSAGES = Messages.beside(TextFiles.class);
    private static final int MEGABYTE = 1 << 20;

    private TextFiles() {}

    /** A file's bytes. One that is missing, unreadable or over the limit is a {@link BadInput}. */
    public static byte[] bytes(Path file, int maxMegabytes) {
        byte[] bytes = start(file, maxMegabytes * MEGABYTE + 1);
        if (bytes.length > maxMegabytes * MEGABYTE) {
            throw new BadInput(MESSAGES.text("file.too-large", file, maxMegabytes));
        }
        return bytes;
    }

    /** A file's first bytes. One that is missing or unreadable is a {@link BadInput}. */
    public static byte[] start(Path file, int maxBytes) {
        if (Files.isDirectory(file)) {
            throw new BadInput(MESSAGES.text("file.folder", file));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(maxBytes);
        } catch (NoSuchFileException e) {
            throw new BadInput(MESSAGES.text("file.missing", file));
        } catch (AccessDeniedException e) {
            throw new BadInput(MESSAGES.text("file.denied", file));
        } catch (IOException e) {
            throw new BadInput(MESSAGES.text("file.unreadable", file, String.valueOf(e.getMessage())));
        }
    }

    /**
     * Decodes one of Asobiba's own files: UTF-8, or what its byte order mark says. Nothing is guessed, since a guess can
     * take a file whose only Japanese is a name of one letter for Russian.
     */
    public static String decode(byte[] bytes) {
        String name = Objects.requireNonNullElse(UniversalDetector.detectCharsetFromBOM(bytes), "UTF-8");
        try {
            String text = Charset.forName(name)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException | UnsupportedCharsetException e) {
            throw new BadInput(MESSAGES.text("file.not-text"));
        }
    }

    /** Decodes a file from another program, in the encoding that it seems to have, or else in Shift_JIS. */
    public static String decodeForeign(byte[] bytes) {
        return decode(bytes, guessCharset(bytes));
    }

    /** Decodes in a given encoding, and drops a byte order mark. */
    public static String decode(byte[] bytes, Charset charset) {
        return new String(bytes, charset).replaceFirst("^\uFEFF", "");
    }

    /** The encoding that a file seems to have. With only a few letters outside ASCII the guess can be wrong. */
    public static Charset guessCharset(byte[] bytes) {
        try {
            String name = Objects.requireNonNullElse(
                    UniversalDetector.detectCharset(new ByteArrayInputStream(bytes)), "SHIFT_JIS");
            // What Windows saves as Shift_JIS has ① and 髙, which Java's charset of that name lacks.
            return Charset.forName(name.replace("SHIFT_JIS", "windows-31j"));
        } catch (IOException | UnsupportedCharsetException e) {
            throw new BadInput(MESSAGES.text("file.not-text"));
        }
    }
}
