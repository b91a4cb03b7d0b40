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
    public static final List<String> EXTENSIONS = List.of("pgn", "sgf", "ggf", "wtb", "obf", "stxt", "txt", "json");

    private static final int SAMPLE_LENGTH = 200;

    /** What begins a format with a syntax of its own. The squares in such a text are never read as a transcript. */
    private static final Pattern MARKER = Pattern.compile(String.join(
            "|",
            "(?<bracket>\\(\\s{0,9};\\s{0,9}[A-Za-z]{1,20}\\s{0,9}\\[)",
            PgnReader.TAG.pattern(),
            "(?<json>(?:\\[\\s{0,99})?\\{\\s{0,99}\"[^\"]{0,99}\"\\s{0,9}:)",
            "(?<save>(?i:asobiba-save|(?m:^)move \\d{1,9} \\d{1,2} [a-z]))",
            "(?i:<\\?xml|<!doctype|<html|<svg|\\{\\\\rtf)"));

    /** Both formats begin with "(;". SGF numbers its games and has a semicolon before each move, and GGF names them and has a board. */
    private static final Pattern SGF_OR_GGF = Pattern.compile(
            "(?i)(?<![a-z])(?:GM\\[\\s?[a-z]|BO\\[|TY\\[|(?<sgf>(?:GM|GaMe)\\s?\\[\\s?\\d|(?:FF|SZ|AB|AW|CA|AP)\\s?\\[|[BW]\\[[a-h]{2}\\]|(?<=\\]\\s?)\\(?;\\s?[A-Z]\\[))|;\\)|\\(;");

    private static final int SIGN_WITHIN = 4000;

    /** PGN without its tags, as it is pasted from a page. */
    private static final Pattern MOVETEXT =
            Pattern.compile("\\s*+(?:\\{[^{}]*+\\}\\s*+)?1\\.\\s*+[a-hA-H][1-8](?![a-zA-Z])");

    private static final Pattern ANNOTATION =
            Pattern.compile("\\{|\\(\\s*+\\d{1,2}\\.|[a-hA-H][1-8][!?]|\\s(?:1-0|0-1)\\s*+$");

    private RecordReader() {}

    /** Reads a file in any of the formats. */
    public static RecordFile read(Path file) {
        byte[] bytes = TextFiles.bytes(file, MAX_MEGABYTES);
        if (Wthor.recognises(bytes)) {
            return Wthor.read(bytes, WthorNames.beside(file));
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
        Entries entries = new Entries();
        Matcher marker = MARKER.matcher(text);
        if (marker.find()) {
            readMarked(text, marker, entries);
        } else {
            readUnmarked(text, entries);
        }
        return entries.file();
    }

    /** A name in PGN may look like the start of a GGF game, or the reverse, so whichever marker comes first decides. */
    private static void readMarked(String text, Matcher marker, Entries entries) {
        int at = 0;
        do {
            readBetweenGames(text.substring(at, marker.start()), entries);
            at = readAt(text, marker, entries);
        } while (marker.find(at));
        readBetweenGames(text.substring(at), entries);
    }

    /** Reads what a marker begins, and returns where that ends. */
    private static int readAt(String text, Matcher marker, Entries entries) {
        int from = marker.start();
        if (marker.start("bracket") >= 0) {
            Matcher sign = SGF_OR_GGF.matcher(text).region(from + 1, Math.min(text.length(), from + SIGN_WITHIN));
            return sign.find() && sign.start("sgf") >= 0
                    ? SgfReader.read(text, from, entries)
                    : GgfReader.read(text, from, entries);
        }
        if (marker.start("tag") >= 0) {
            return PgnReader.read(text, from, entries);
        }
        if (marker.start("json") >= 0) {
            JsonRecords.read(text.substring(from), entries);
        } else if (marker.start("save") >= 0) {
            SavedGameReader.read(text.substring(from), entries);
        } else {
            throw new BadInput(RecordTexts.of("markup"));
        }
        return text.length();
    }

    /** Titles and counts stand between games, and so only a sound transcript or position counts there. */
    private static void readBetweenGames(String text, Entries entries) {
        if (text.length() >= 2 * MoveLine.TELLING) {
            PlainTextReader.read(text, transcript -> {
                Replayer game = transcript.game();
                if (game.length() >= MoveLine.TELLING || game.isSound() && game.length() == 0) {
                    transcript.addTo(entries);
                }
            });
        }
    }

    private static void readUnmarked(String text, Entries entries) {
        if (MOVETEXT.matcher(text).lookingAt() && ANNOTATION.matcher(text).find()) {
            PgnReader.read(text, 0, entries);
        } else {
            PlainTextReader.read(text, transcript -> transcript.addTo(entries));
        }
        if (entries.isEmpty() && WebAddresses.areIn(text)) {
            throw new BadInput(RecordTexts.of("address"));
        }
    }
}
