package org.asobiba.reversi.records;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;

/** One game of a PGN file while it is read. */
final class PgnGame {
    private static final Set<String> KEPT =
            Set.of("event", "site", "date", "black", "white", "fen", "variant", "result");
    private static final Pattern MIN_WINS = Pattern.compile("(?i)anti|mis[eè]re|losing");
    private static final Pattern OTHER_SIZE = Pattern.compile("(?<!\\d)(?!8)(\\d{1,2}) ?[x×] ?\\1");

    private final Map<String, String> tags = new HashMap<>();
    private Optional<Replayer> replayer = Optional.empty();
    private boolean tagged;
    private boolean closed;

    /** Of a repeated tag, the first value counts. */
    void tag(String name, String value) {
        tagged = true;
        String key = name.toLowerCase(Locale.ROOT);
        if (KEPT.contains(key)) {
            tags.putIfAbsent(key, value);
        }
    }

    boolean isPastItsTags() {
        return closed || replayer.isPresent();
    }

    /** Whether a tag begins the next game. Tags may repeat, but a second Event after a full set means that this game had no moves. */
    boolean isEventOfNextGame(String name) {
        return name.equalsIgnoreCase("event") && tags.keySet().containsAll(Set.of("event", "black", "white", "result"));
    }

    /** Plays a line of moves. Before the first tag, a line that is not a legal opening is taken for a title and ignored. */
    void play(List<String> moves) {
        if (!closed && (tagged || replayer.isPresent() || MoveLine.opensGame(moves))) {
            moves.forEach(replayer()::play);
        }
    }

    void damage(Text reason) {
        if (!closed && !isEmpty()) {
            replayer().refuse(RecordEntry.Cause.DAMAGED, reason);
        }
    }

    /** Notes the result, which ends the moves. */
    void close() {
        closed = !isEmpty();
    }

    boolean isClosed() {
        return closed;
    }

    void addTo(Entries entries) {
        if (!isEmpty()) {
            String event = tag("event").matches("[-? ]*") ? tag("site") : tag("event");
            entries.add(replayer(), new RecordDetails(tag("black"), tag("white"), event, tag("date")));
        }
    }

    private boolean isEmpty() {
        return !tagged && replayer.isEmpty();
    }

    private Replayer replayer() {
        Replayer started = replayer.orElseGet(this::start);
        replayer = Optional.of(started);
        return started;
    }

    private Replayer start() {
        Matcher size = OTHER_SIZE.matcher(tag("variant"));
        if (size.find()) {
            return Replayer.refused(RecordEntry.Cause.UNSUPPORTED, RecordTexts.of("board-size", size.group(1)));
        }
        if (MIN_WINS.matcher(tag("variant")).find()) {
            return Replayer.refused(RecordEntry.Cause.UNSUPPORTED, RecordTexts.of("fewest-wins"));
        }
        if (tag("fen").isBlank()) {
            return new Replayer(Position.START);
        }
        return Fen.parse(tag("fen"))
                .map(Replayer::new)
                .orElseGet(() -> Replayer.refused(RecordEntry.Cause.DAMAGED, RecordTexts.of("bad-start")));
    }

    private String tag(String key) {
        return tags.getOrDefault(key, "");
    }
}
