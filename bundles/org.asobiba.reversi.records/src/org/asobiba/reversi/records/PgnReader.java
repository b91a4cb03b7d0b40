package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits Portable Game Notation into games. Reversi has no standard for it, so it is read as sites write it. */
final class PgnReader {
    /** A curly quote closes a value only at the end of a line, where a word processor would have put it. */
    private static final String END_OF_TAG = "(?:\"\\h{0,9}\\]|”\\](?=\\h{0,9}(?:\\R|\\z)))";

    /** Some writers leave quotes in a value unescaped, so only a quote before a bracket ends it. */
    static final Pattern TAG = Pattern.compile("\\[\\h{0,9}(?<tag>\\w{1,40}+)\\h{0,9}[\"“]"
            + "(?<value>(?:\\\\[\"\\\\]|(?!" + END_OF_TAG + ").){0,1000}+)" + END_OF_TAG);

    private static final Pattern TOKEN = Pattern.compile(
            TAG.pattern()
                    + "|(?<other>\\(;(?:GM|FF)\\[)"
                    + "|\\{(?<comment>(?:[^}\\[]++|(?!^\\[\\w{1,40} \")\\[)*+)(?<closed>\\})?"
                    + "|(?:;|^[%#])[^\\r\\n]*+"
                    + "|(?<word>[^\\s\\h{(\\[);]++)"
                    + "|[()\\r\\n]",
            Pattern.MULTILINE);

    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\])");
    private static final Pattern RESULT = Pattern.compile("\\d{1,2}[-:]\\d{1,2}|1/2-1/2|½-½|\\*");
    private static final Pattern WORD = Pattern.compile(
            "(?<number>\\d*+[.…]*+)(?<move>[^!?$,.…]*+)(?<glyph>[!?]*+)(?:\\$(?<code>\\d{1,3}))?[,.…]*+");

    /** This many words are enough to tell moves from prose. */
    private static final int MAX_WAITING = 10_000;

    private final Entries entries;
    private PgnGame game = new PgnGame();

    /** Whether a line is moves or prose shows only at its end, so what it says waits until then. */
    private final List<Runnable> line = new ArrayList<>();

    private final List<String> words = new ArrayList<>();
    private String firstNumber = "";
    private boolean endsOnThisLine;

    private PgnReader(Entries entries) {
        this.entries = entries;
    }

    /** Reads games from an index on, and returns where they end: at the end of the text, or at a game in GGF or SGF. */
    static int read(String text, int from, Entries entries) {
        PgnReader reader = new PgnReader(entries);
        Matcher token = TOKEN.matcher(text).region(from, text.length());
        int end = text.length();
        while (end == text.length() && token.find()) {
            if (token.start("other") >= 0) {
                end = token.start();
            } else {
                reader.take(token);
            }
        }
        reader.endLine();
        reader.endGame();
        return end;
    }

    private void take(Matcher token) {
        String written = token.group();
        switch (written.charAt(0)) {
            case '[' ->
                tag(token.group("tag"), ESCAPE.matcher(token.group("value")).replaceAll("$1"));
            case '{' -> {
                if (token.group("closed") == null) {
                    endLine();
                    game.damage(RecordTexts.of("pgn.unclosed", "{"));
                } else {
                    comment(token.group("comment").strip());
                }
            }
            case ';' -> comment(written.substring(1));
            case '(' -> line.add(() -> game.replayer().beginAlternative());
            case ')' -> line.add(() -> game.replayer().endVariation());
            case '\r', '\n' -> {
                endLine();
                endsOnThisLine = false;
            }
            default -> {
                if (token.start("word") >= 0) {
                    word(written);
                }
            }
        }
    }

    private void tag(String name, String value) {
        endLine();
        if (game.isPastItsTags() || game.isEventOfNextGame(name)) {
            endGame();
        }
        game.tag(name, value);
    }

    private void comment(String lines) {
        if (endsOnThisLine) {
            game.comment(lines);
        } else {
            line.add(() -> game.comment(lines));
        }
    }

    private void word(String written) {
        // Nearly every word is a plain square, and a large file has millions.
        if (MoveLine.isSquare(written)) {
            move(written);
            return;
        }
        String word = AsciiForms.plain(written);
        Matcher parts = WORD.matcher(word);
        if (RESULT.matcher(word).matches()) {
            endLine();
            if (!game.isInVariation() && !game.isClosed()) {
                game.close(word);
                endsOnThisLine = true;
            }
        } else if (parts.matches()) {
            firstNumber = line.isEmpty()
                            && firstNumber.isEmpty()
                            && parts.group("number").endsWith(".")
                    ? parts.group("number")
                    : firstNumber;
            MoveLine.split(parts.group("move")).forEach(this::move);
            glyph(parts).ifPresent(glyph -> line.add(() -> game.replayer().glyph(glyph)));
        } else {
            Stream.of(word.split("[,.…]"))
                    .filter(part -> !part.matches("\\d*"))
                    .flatMap(part -> MoveLine.split(part).stream())
                    .forEach(this::move);
        }
    }

    private void move(String word) {
        words.add(word);
        line.add(() -> game.play(word));
        if (line.size() > MAX_WAITING) {
            endLine();
        }
    }

    private static Optional<MoveGlyph> glyph(Matcher word) {
        String code = word.group("code");
        return Stream.of(MoveGlyph.values())
                .filter(glyph -> glyph != MoveGlyph.NONE)
                .filter(glyph -> glyph.symbol().equals(word.group("glyph"))
                        || Integer.toString(glyph.ordinal()).equals(code))
                .findFirst();
    }

    /** A line that is mostly prose is a title or a remark. In any other, and in one with a move number, every word must be a move. */
    private void endLine() {
        boolean numbered = !firstNumber.isEmpty() && !game.isClosed();
        if (numbered || MoveLine.isMostlyMoves(words)) {
            boolean restarts = "1.".equals(firstNumber) && game.hasMoves() && !game.isInVariation();
            if ((game.isClosed() || restarts)
                    && !words.isEmpty()
                    && MoveLine.opensGame(words.subList(0, restarts ? 1 : words.size()))) {
                endGame();
            }
            if (!game.isClosed()) {
                line.forEach(Runnable::run);
            }
        }
        line.clear();
        words.clear();
        firstNumber = "";
    }

    private void endGame() {
        if (game.isInVariation()) {
            game.damage(RecordTexts.of("pgn.unclosed", "("));
        }
        game.addTo(entries);
        game = new PgnGame();
    }
}
