package org.asobiba.reversi.records;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;

/**
 * Reads game records, recognised by their content. Input that holds no game, or is over a limit, is a
 * {@link BadInput}; a fault in one game only skips that game. A large file takes seconds, so keep off the UI thread.
 */
public final class RecordReader {
    /** The largest file or text. */
    public static final int MAX_MEGABYTES = 64;

    /** The most games in one file. */
    public static final int MAX_GAMES = 250_000;

    /** The extensions that such files usually have, for a file dialog. Reading does not depend on them. */
    public static final List<String> EXTENSIONS = List.of("pgn", "ggf", "wtb", "obf", "txt");

    private static final int SAMPLE_LENGTH = 200;

    private RecordReader() {}

    /** Reads a file in any of the formats. */
    public static RecordFile read(Path file) {
        byte[] bytes = TextFiles.bytes(file, MAX_MEGABYTES);
        if (Wthor.recognises(bytes)) {
            return found(RecordFile.Format.WTHOR, Wthor.read(bytes, WthorNames.beside(file)));
        }
        return parse(textOf(bytes));
    }

    /** NUL characters, such as padding, are dropped. One other control character does not stop a file from being text. */
    static String textOf(byte[] bytes) {
        String text = TextFiles.decodeForeign(bytes).replace("\0", "");
        if (text.chars().limit(SAMPLE_LENGTH).filter(letter -> letter < '\t').count() > 1) {
            throw new BadInput(RecordTexts.of("not-a-record"));
        }
        return text;
    }

    /** Reads pasted text in any of the formats but WTHOR. */
    public static RecordFile parse(String text) {
        if (text.length() > MAX_MEGABYTES << 20) {
            throw new BadInput(RecordTexts.of("too-long", MAX_MEGABYTES));
        }
        if (text.isBlank()) {
            throw new BadInput(RecordTexts.of("empty"));
        }
        // A player's name in PGN may look like the start of a GGF game, or the reverse, so whichever marker comes first
        // decides.
        int ggf = firstMatch(GgfReader.SIGN, text);
        int pgn = firstMatch(PgnReader.TAG, text);
        if (ggf < pgn) {
            return found(RecordFile.Format.GGF, GgfReader.read(text));
        }
        if (pgn < ggf) {
            return found(RecordFile.Format.PGN, PgnReader.read(text));
        }
        return untagged(AsciiForms.plain(text));
    }

    private static RecordFile untagged(String text) {
        List<RecordEntry> positions = Positions.onLines(text);
        if (!positions.isEmpty()) {
            return found(RecordFile.Format.POSITIONS, positions);
        }
        // Apps print a diagram of the last position below the moves, and the moves say more.
        List<RecordEntry> games = TranscriptReader.read(text);
        List<RecordEntry> diagrams =
                games.stream().anyMatch(RecordEntry.Game.class::isInstance) ? List.of() : Positions.inDiagrams(text);
        return diagrams.isEmpty()
                ? found(RecordFile.Format.TRANSCRIPT, games)
                : found(RecordFile.Format.POSITIONS, diagrams);
    }

    private static int firstMatch(Pattern sign, String text) {
        Matcher matcher = sign.matcher(text);
        return matcher.find() ? matcher.start() : Integer.MAX_VALUE;
    }

    private static RecordFile found(RecordFile.Format format, List<RecordEntry> entries) {
        if (entries.isEmpty()) {
            throw new BadInput(RecordTexts.of("no-game"));
        }
        return new RecordFile(format, entries);
    }
}
