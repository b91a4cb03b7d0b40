package org.asobiba.core.save;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.asobiba.core.platform.TextFiles;

/** The {@code .asobiba} file: one keyword and its value on each line. */
public final class SaveFormat {
    public static final String EXTENSION = ".asobiba";
    public static final int MAX_MEGABYTES = 16;

    static final String HEADER = "asobiba-save";
    static final int VERSION = 1;

    private static final int BYTES_TO_HEADER = 4096;

    private SaveFormat() {}

    public static String write(SavedGame game) {
        StringBuilder text = new StringBuilder();
        line(text, HEADER, VERSION);
        line(text, "game", game.gameId());
        line(text, "revision", game.revision());
        line(text, "id", game.playthrough().id());
        game.playthrough().seed().ifPresent(seed -> line(text, "seed", seed));
        if (game.playthrough().practice()) {
            text.append("practice\n");
        }
        game.options().forEach((key, value) -> line(text, "option", key + "=" + value));
        line(text, "deal", game.deal());
        for (LoggedMove move : game.moves()) {
            line(text, "move", move.tick() + " " + (move.seat() + 1) + " " + move.move());
        }
        line(text, "end", game.lastTick());
        return text.toString();
    }

    /** Parses a save. Whether its moves are legal is for a replay to find. */
    public static SavedGame read(String text) {
        return new SaveReader().read(text);
    }

    public static SavedGame read(Path file) {
        return read(TextFiles.decode(TextFiles.bytes(file, MAX_MEGABYTES)));
    }

    /** Whether a file is meant as a save, sound or not. Any other, or a folder, may be for a plug-in to open. */
    public static boolean isMeantAsSave(Path file) {
        if (Files.isDirectory(file)) {
            return false;
        }
        byte[] start = TextFiles.start(file, BYTES_TO_HEADER);
        // Without its zero bytes, UTF-16 spells the header as UTF-8 does.
        String text = new String(start, StandardCharsets.ISO_8859_1).replace("\0", "");
        return file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION)
                || text.toLowerCase(Locale.ROOT).contains(HEADER);
    }

    private static void line(StringBuilder text, String keyword, Object value) {
        text.append(keyword).append(' ').append(value).append('\n');
    }
}
