package org.asobiba.storage;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How one person has done against another person or a computer player. In a game that a third player won, neither has
 * beaten the other, so it counts as played alone.
 */
public record HeadToHead(SeatHolder other, int played, int won, int lost, int drawn) {
    static final SeatHolder ANY_COMPUTER = new SeatHolder.Computer("");

    /** Everybody met in these results, the most often met first. All guests count as one, and so do all computers. */
    public static List<HeadToHead> of(List<Result> results) {
        Map<SeatHolder, HeadToHead> all = new LinkedHashMap<>();
        for (Result result : results) {
            Map<SeatHolder, Verdict> met = new LinkedHashMap<>();
            for (OtherSeat seat : result.others()) {
                SeatHolder who = grouped(seat.who());
                // Where two guests or two computers sat, the one who did better stands for both.
                met.merge(who, seat.verdict(), (one, another) -> one == Verdict.LOST ? another : one);
            }
            met.forEach((who, theirs) -> all.merge(who, ofOneGame(who, result.verdict(), theirs), HeadToHead::plus));
        }
        return all.values().stream()
                .sorted(Comparator.comparingInt(HeadToHead::played).reversed())
                .toList();
    }

    private static SeatHolder grouped(SeatHolder who) {
        if (who instanceof PersonId id) {
            return id.isGuest() ? PersonId.guest(1) : id;
        }
        return ANY_COMPUTER;
    }

    private static HeadToHead ofOneGame(SeatHolder other, Verdict own, Verdict theirs) {
        boolean won = theirs == Verdict.LOST && (own == Verdict.WON || own == Verdict.DRAWN);
        boolean lost = own == Verdict.LOST && (theirs == Verdict.WON || theirs == Verdict.DRAWN);
        boolean drawn = own == Verdict.DRAWN && theirs == Verdict.DRAWN;
        return new HeadToHead(other, 1, won ? 1 : 0, lost ? 1 : 0, drawn ? 1 : 0);
    }

    private HeadToHead plus(HeadToHead more) {
        return new HeadToHead(other, played + more.played, won + more.won, lost + more.lost, drawn + more.drawn);
    }
}
