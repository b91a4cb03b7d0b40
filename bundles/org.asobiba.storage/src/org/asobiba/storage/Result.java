package org.asobiba.storage;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Player;
import org.asobiba.core.Standing;
import org.asobiba.core.match.Progress;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.Playthrough;

/**
 * How one game ended for one person.
 *
 * @param playthroughId which playing it was
 * @param deal tells its deal from others
 * @param day the day whose deal it was, if it was a deal of the day
 * @param others the other seats in order, which results from before there were people lack
 */
public record Result(
        String playthroughId,
        String deal,
        Instant when,
        Category category,
        Verdict verdict,
        int score,
        Variant variant,
        Optional<LocalDate> day,
        List<OtherSeat> others) {
    public Result {
        others = List.copyOf(others);
    }

    /**
     * The result of a game that is over. For a person who had no seat, it is in the category {@link Category#WATCHED}.
     *
     * @param seats the person in every seat that is not a computer's
     */
    static Result of(
            PersonId person, Progress<?, ?, ?> ended, String deal, Map<Integer, PersonId> seats, ZonedDateTime now) {
        Setup<?, ?, ?> setup = ended.setup();
        Standing standing = ended.standing();
        List<Integer> own = new ArrayList<>();
        List<OtherSeat> others = new ArrayList<>();
        for (int seat = 0; seat < setup.players().size(); seat++) {
            SeatHolder who = setup.players().get(seat) instanceof Player.Computer computer
                    ? new SeatHolder.Computer(computer.bot())
                    : Objects.requireNonNull(seats.get(seat));
            if (who.equals(person)) {
                own.add(seat);
            } else {
                others.add(new OtherSeat(who, verdict(standing, seat), standing.score(seat)));
            }
        }
        Stream<Integer> scores =
                (own.isEmpty() ? IntStream.range(0, others.size()).boxed() : own.stream()).map(standing::score);
        return new Result(
                setup.playthrough().id(),
                deal,
                now.toInstant(),
                own.isEmpty() ? Category.WATCHED : category(setup.playthrough(), standing),
                own.size() == 1 ? verdict(standing, own.get(0)) : Verdict.PLAYED,
                scores.min(StatisticsTable.bestFirst(setup.game().lowScoreIsBest()))
                        .orElseThrow(),
                Variant.of(setup.game().sheet(), setup.options()),
                dayOf(setup.playthrough(), now.toLocalDate()),
                others);
    }

    Result asPractice() {
        return category == Category.WATCHED
                ? this
                : new Result(playthroughId, deal, when, Category.PRACTICE, verdict, score, variant, day, others);
    }

    /** The same in the words of the game's present version, which may have renamed its level or options. */
    Result migrated(OptionSheet sheet) {
        return new Result(playthroughId, deal, when, category, verdict, score, variant.migrated(sheet), day, others);
    }

    /** A deal that was begun before midnight is still that of the day before. */
    private static Optional<LocalDate> dayOf(Playthrough playthrough, LocalDate today) {
        return Stream.of(today, today.minusDays(1))
                .filter(day -> playthrough.seed().equals(OptionalLong.of(DealCode.seedOf(day))))
                .findFirst();
    }

    private static Category category(Playthrough playthrough, Standing standing) {
        if (playthrough.practice() || playthrough.seed().isEmpty()) {
            return Category.PRACTICE;
        }
        return standing.isAssisted() ? Category.ASSISTED : Category.REGULAR;
    }

    /** In a tie for first place, those behind it have lost. */
    private static Verdict verdict(Standing standing, int seat) {
        if (standing.winner().isPresent()) {
            return standing.winner().getAsInt() == seat ? Verdict.WON : Verdict.LOST;
        }
        if (standing.isDrawn()) {
            return standing.isDrawnBy(seat) ? Verdict.DRAWN : Verdict.LOST;
        }
        return Verdict.PLAYED;
    }
}
