package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** One SGF game while it is read. */
final class SgfGame {
    private static final Set<String> KEPT =
            Set.of("GM", "SZ", "PL", "PB", "PW", "BR", "WR", "EV", "PC", "RO", "DT", "RE");
    private static final Map<String, String> OTHER_GAMES = Map.of(
            "1", "Go", "3", "chess", "4", "Gomoku", "6", "backgammon", "8", "shogi", "11", "Hex", "18", "Amazons");
    private static final Pattern RESULT = Pattern.compile("(?i)(?<winner>[BW])\\+(?<how>[RTF]).*");
    private static final Pattern POINT = Pattern.compile("(?i)[a-h]{2}");
    private static final long CENTRE = Position.START.black() | Position.START.white();

    private final Map<String, String> properties = new HashMap<>();
    private final List<String> comments = new ArrayList<>();
    private MoveGlyph glyph = MoveGlyph.NONE;
    private Optional<Replayer> replayer = Optional.empty();
    private long black;
    private long white;
    private long setUp;
    private boolean badSetUp;

    /** The start is known only at the first move, so the comments and brackets before it wait until then. */
    private final List<Consumer<Replayer>> waiting = new ArrayList<>();

    void property(String key, String value) {
        switch (key) {
            case "B" -> move(value, DiscColour.BLACK);
            case "W" -> move(value, DiscColour.WHITE);
            case "AB", "AW", "AE" -> setUp(key, value);
            case "C", "GC" -> comments.add(value);
            case "TE" -> glyph = "2".equals(value) ? MoveGlyph.BRILLIANT : MoveGlyph.GOOD;
            case "BM" -> glyph = "2".equals(value) ? MoveGlyph.BLUNDER : MoveGlyph.MISTAKE;
            case "IT" -> glyph = MoveGlyph.INTERESTING;
            case "DO" -> glyph = MoveGlyph.DUBIOUS;
            default -> {
                if (KEPT.contains(key)) {
                    properties.putIfAbsent(key, value.strip());
                }
            }
        }
    }

    /** A node's properties come in any order, so what is said about its move is applied last. */
    void endNode() {
        if (!comments.isEmpty()) {
            String lines = String.join("\n", comments);
            apply(game -> game.comment(lines));
        }
        if (glyph != MoveGlyph.NONE) {
            replayer.ifPresent(game -> game.glyph(glyph));
        }
        comments.clear();
        glyph = MoveGlyph.NONE;
    }

    void beginBranch() {
        endNode();
        apply(Replayer::beginBranch);
    }

    void endBranch() {
        endNode();
        replayer(DiscColour.BLACK).endVariation();
    }

    void cutShort() {
        endNode();
        Replayer game = replayer(DiscColour.BLACK);
        game.warn(RecordTexts.of("cut-short"));
        game.damage(RecordTexts.of("cut-short"));
    }

    void addTo(Entries entries) {
        RecordDetails details = new RecordDetails(
                get("PB"), get("PW"), get("EV"), get("DT"), get("RO"), get("PC"), get("BR"), get("WR"), termination());
        entries.add(RecordFile.Format.SGF, replayer(DiscColour.BLACK), details);
    }

    private void apply(Consumer<Replayer> step) {
        replayer.ifPresentOrElse(step, () -> waiting.add(step));
    }

    private void move(String value, DiscColour mover) {
        String point = AsciiForms.plain(value).strip();
        boolean pass = point.isEmpty() || "tt".equalsIgnoreCase(point);
        replayer(mover).play(pass ? "pass" : square(point).map(Square::toString).orElse(point), mover);
    }

    /** A value is a point, or two corners of a rectangle. */
    private void setUp(String key, String value) {
        if (replayer.isPresent()) {
            replayer.get().damage(RecordTexts.of("board-edited"));
            return;
        }
        String[] corners = value.strip().split(":", 2);
        Optional<Square> first = square(corners[0]);
        Optional<Square> last = square(corners[corners.length - 1]);
        if (first.isEmpty() || last.isEmpty()) {
            badSetUp |= !value.isBlank();
            return;
        }
        long squares = rectangle(first.get(), last.get());
        setUp |= squares;
        black = "AB".equals(key) ? black | squares : black & ~squares;
        white = "AW".equals(key) ? white | squares : white & ~squares;
    }

    private Replayer replayer(DiscColour firstMover) {
        if (replayer.isEmpty()) {
            Replayer started = start(firstMover);
            waiting.forEach(step -> step.accept(started));
            replayer = Optional.of(started);
        }
        return replayer.orElseThrow();
    }

    private Replayer start(DiscColour firstMover) {
        String game = get("GM");
        String size = get("SZ");
        if (!game.isEmpty() && !"2".equals(game)) {
            return Replayer.unsupported(
                    "other-game", OTHER_GAMES.getOrDefault(game, "GM[" + BadInput.excerpt(game) + "]"));
        }
        if (!size.matches("|8|8:8")) {
            return Replayer.unsupported("board-size", BadInput.excerpt(size));
        }
        if (badSetUp) {
            return Replayer.damaged("bad-start");
        }
        // Some programs list every disc, and some only those of a handicap.
        long implied = CENTRE & ~setUp;
        DiscColour mover = switch (get("PL").toUpperCase(Locale.ROOT)) {
            case "B", "1" -> DiscColour.BLACK;
            case "W", "2" -> DiscColour.WHITE;
            default -> setUp == 0 ? DiscColour.BLACK : firstMover;
        };
        return new Replayer(new Position(
                black | implied & Position.START.black(), white | implied & Position.START.white(), mover));
    }

    private Optional<Termination> termination() {
        Matcher result = RESULT.matcher(get("RE"));
        if (!result.matches()) {
            Replayer game = replayer(DiscColour.BLACK);
            boolean agreed = get("RE").matches("(?i)0|draw")
                    && !game.mainLine(RecordDetails.NONE).isOver();
            return agreed ? Optional.of(Termination.DRAW_AGREED) : Optional.empty();
        }
        DiscColour loser = "B".equalsIgnoreCase(result.group("winner")) ? DiscColour.WHITE : DiscColour.BLACK;
        return Optional.of(
                switch (result.group("how").toUpperCase(Locale.ROOT)) {
                    case "R" -> Termination.resignation(loser);
                    case "T" -> Termination.time(loser);
                    default -> Termination.forfeit(loser);
                });
    }

    private String get(String key) {
        return properties.getOrDefault(key, "");
    }

    /** SGF's own way to write f5 is {@code fe}. Edax writes {@code f5}. */
    private static Optional<Square> square(String point) {
        String letters = point.toLowerCase(Locale.ROOT);
        return POINT.matcher(letters).matches()
                ? Optional.of(Square.at(letters.charAt(0) - 'a', letters.charAt(1) - 'a'))
                : Square.parse(point);
    }

    private static long rectangle(Square first, Square last) {
        long squares = 0;
        for (int row = Math.min(first.row(), last.row()); row <= Math.max(first.row(), last.row()); row++) {
            for (int column = Math.min(first.column(), last.column());
                    column <= Math.max(first.column(), last.column());
                    column++) {
                squares |= Square.at(column, row).bit();
            }
        }
        return squares;
    }
}
