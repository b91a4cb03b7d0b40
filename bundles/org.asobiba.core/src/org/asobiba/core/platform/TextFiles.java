package org.asobiba.core.platform;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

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

    /** Decodes UTF-8, or UTF-16 where a byte order mark says so. */
    public static String decode(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        Charset charset = mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        try {
            String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw new BadInput(MESSAGES.text("file.not-text"));
        }
    }
}
