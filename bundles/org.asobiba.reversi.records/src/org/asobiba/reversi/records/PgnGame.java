package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;

/** One game of a PGN file while it is read. */
final class PgnGame {
    private static final Set<String> KEPT = Set.of(
            "event",
            "site",
            "date",
            "black",
            "white",
            "fen",
            "variant",
            "result",
            "round",
            "blackelo",
            "whiteelo",
            "blackrating",
            "whiterating",
            "termination");
    private static final Pattern MIN_WINS = Pattern.compile("(?i)anti|mis[eè]re|losing");
    private static final Pattern OTHER_SIZE = Pattern.compile("(?<!\\d)(?!8)(\\d{1,2}) ?[x×] ?\\1");

    private static final Pattern RESULT = Pattern.compile("(\\d{1,2}) ?[-:] ?(\\d{1,2})");
    private static final Pattern DRAW = Pattern.compile("1/2-1/2|½-½");
    private static final Pattern ON_TIME = Pattern.compile("(?i)time|時間");
    private static final Pattern FORFEIT = Pattern.compile("(?i)abandon|forfeit|infraction|disconnect");
    private static final Pattern RESIGNATION = Pattern.compile("(?i)resign|投了");
    private static final Pattern CHESS_MOVE =
            Pattern.compile("(?:[KQRN][a-h1-8]?x?|[a-hB]x)[a-h][1-8][+#]?|O-O(?:-O)?");

    private final Map<String, String> tags = new HashMap<>();
    private Optional<Replayer> replayer = Optional.empty();
    private final List<String> openingComments = new ArrayList<>();
    private boolean tagged;
    private Optional<String> result = Optional.empty();

    /** Of a repeated tag, the first value counts. */
    void tag(String name, String value) {
        tagged = true;
        String key = name.toLowerCase(Locale.ROOT);
        if (KEPT.contains(key)) {
            tags.putIfAbsent(key, value);
        }
    }

    boolean isPastItsTags() {
        return isClosed() || replayer.isPresent();
    }

    /** Whether a tag begins the next game. Tags may repeat, but a second Event after a full set means that this game had no moves. */
    boolean isEventOfNextGame(String name) {
        return name.equalsIgnoreCase("event") && tags.keySet().containsAll(Set.of("event", "black", "white", "result"));
    }

    void play(String word) {
        if (CHESS_MOVE.matcher(word).matches()) {
            replayer().refuse(RecordEntry.Cause.UNSUPPORTED, RecordTexts.of("other-game", "chess"));
        }
        replayer().play(word);
    }

    /** A comment may stand among the tags, where the start is not yet known. */
    void comment(String lines) {
        replayer.ifPresentOrElse(game -> game.comment(lines), () -> openingComments.add(lines));
    }

    boolean isInVariation() {
        return replayer.filter(Replayer::isInVariation).isPresent();
    }

    boolean hasMoves() {
        return replayer.filter(game -> game.length() > 0).isPresent();
    }

    /** Ends the game where its record can no longer be followed. */
    void damage(Text reason) {
        if (!isClosed() && !isEmpty()) {
            while (isInVariation()) {
                replayer().endVariation();
            }
            replayer().damage(reason);
        }
    }

    /** Notes the result, which ends the moves. */
    void close(String stated) {
        result = isEmpty() ? result : Optional.of(stated);
    }

    boolean isClosed() {
        return result.isPresent();
    }

    void addTo(Entries entries) {
        if (!isEmpty()) {
            RecordDetails details = new RecordDetails(
                    tag("black"),
                    tag("white"),
                    tag("event"),
                    tag("date"),
                    tag("round"),
                    tag("site"),
                    rating("black"),
                    rating("white"),
                    termination());
            entries.add(RecordFile.Format.PGN, replayer(), details);
        }
    }

    private boolean isEmpty() {
        return !tagged && replayer.isEmpty();
    }

    Replayer replayer() {
        if (replayer.isEmpty()) {
            replayer = Optional.of(start());
            openingComments.forEach(this::comment);
        }
        return replayer.orElseThrow();
    }

    private String rating(String side) {
        return tags.getOrDefault(side + "elo", tag(side + "rating"));
    }

    /** A game that stops early with a winner, and gives no reason, was resigned. A score such as 33-31 says only that moves are missing. */
    private Optional<Termination> termination() {
        String stated = AsciiForms.plain(
                tag("result").matches("[-?* ]*")
                        ? result.orElse("")
                        : tag("result").strip());
        String how = tag("termination");
        boolean stoppedEarly = hasMoves() && !replayer().position().isOver() && !how.matches("(?i)unterminated");
        if (DRAW.matcher(stated).matches()) {
            return stoppedEarly || how.contains("agree") ? Optional.of(Termination.DRAW_AGREED) : Optional.empty();
        }
        Matcher score = RESULT.matcher(stated);
        int lead = score.matches() ? Integer.parseInt(score.group(1)) - Integer.parseInt(score.group(2)) : 0;
        if (lead == 0) {
            return Optional.empty();
        }
        return loss(
                lead > 0 ? DiscColour.WHITE : DiscColour.BLACK,
                how,
                stoppedEarly && stated.matches("1 ?[-:] ?0|0 ?[-:] ?1"));
    }

    private static Optional<Termination> loss(DiscColour loser, String how, boolean unexplained) {
        if (ON_TIME.matcher(how).find()) {
            return Optional.of(Termination.time(loser));
        }
        if (FORFEIT.matcher(how).find()) {
            return Optional.of(Termination.forfeit(loser));
        }
        boolean resigned = RESIGNATION.matcher(how).find() || unexplained;
        return resigned ? Optional.of(Termination.resignation(loser)) : Optional.empty();
    }

    private Replayer start() {
        Matcher size = OTHER_SIZE.matcher(tag("variant"));
        if (size.find()) {
            return Replayer.unsupported("board-size", size.group(1));
        }
        if (MIN_WINS.matcher(tag("variant")).find()) {
            return Replayer.unsupported("fewest-wins");
        }
        if (tag("fen").isBlank()) {
            return new Replayer(Position.START);
        }
        return Fen.parse(tag("fen")).map(Replayer::new).orElseGet(() -> Replayer.damaged("bad-start"));
    }

    private String tag(String key) {
        return tags.getOrDefault(key, "");
    }
}
