package org.asobiba.reversi.records;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a record says about a game besides its moves. Each part is one short line, and empty when it is not known.
 *
 * @param black the name of Black's player
 * @param white the name of White's player
 * @param event the tournament or site
 * @param date as {@code 2003-12-15}, or as much of that as is known
 * @param round the round of the tournament
 * @param site where the event was held
 * @param blackRating as the record gives it, such as {@code 1500} or {@code 3d}
 * @param whiteRating likewise
 * @param termination how the game ended, if not by counting discs
 */
public record RecordDetails(
        String black,
        String white,
        String event,
        String date,
        String round,
        String site,
        String blackRating,
        String whiteRating,
        Optional<Termination> termination) {
    private static final int LONGEST = 200;

    private static final Pattern UNKNOWN = Pattern.compile("\\?+|-");

    /** Nothing is known. */
    public static final RecordDetails NONE = new RecordDetails("", "", "", "");

    /** Tidies each part. */
    public RecordDetails {
        black = line(black);
        white = line(white);
        event = line(event);
        date = RecordDates.iso(line(date));
        round = line(round);
        site = line(site);
        blackRating = line(blackRating);
        whiteRating = line(whiteRating);
        if (event.isEmpty()) {
            event = site;
            site = "";
        }
    }

    /** Only the players, the event and the date are known. */
    public RecordDetails(String black, String white, String event, String date) {
        this(black, white, event, date, "", "", "", "", Optional.empty());
    }

    /** The same, with another ending. */
    public RecordDetails withTermination(Optional<Termination> other) {
        return new RecordDetails(black, white, event, date, round, site, blackRating, whiteRating, other);
    }

    /** The players as "Black – White", or nothing when neither is named. */
    public String players() {
        if (black.isEmpty() && white.isEmpty()) {
            return "";
        }
        return (black.isEmpty() ? "?" : black) + " – " + (white.isEmpty() ? "?" : white);
    }

    private static String line(String words) {
        String line = PlainText.line(words, LONGEST);
        return UNKNOWN.matcher(line).matches() ? "" : line;
    }
}
