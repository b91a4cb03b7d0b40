package org.asobiba.concentration.model;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.asobiba.core.Bot;
import org.asobiba.core.Outcome;
import org.asobiba.core.Standing;

/** A game set up from text and played by hand. Its board is drawn with # for a back and . for a gap. */
final class Scenario {
    private final String deal;
    private final BoardSpec board;
    private final List<CardEvent> events = new ArrayList<>();
    private final List<Bot<Pick, PublicState, CardEvent>> watchers = new ArrayList<>();
    private List<SeatSettings> seats = seats(0, 0);
    private int first;
    private Reveal reveal = Reveal.NEVER;
    private Optional<Duration> mismatch = Optional.of(Duration.ofMillis(500));
    private LimitChange limitChange = LimitChange.NONE;
    private Scoring scoring = Scoring.CARDS;
    private Optional<MemoryState> played = Optional.empty();

    private Scenario(String rows, int matchSize) {
        deal = rows.replace(" ", "");
        int rowCount = rows.split(" ").length;
        int copies = (int) deal.chars().filter(letter -> letter == 'a').count();
        board = new BoardSpec(rowCount, deal.length() / rowCount, copies, matchSize);
    }

    /** Two people, with pairs. Spaces part the rows. */
    static Scenario dealt(String rows) {
        return new Scenario(rows, 2);
    }

    static Scenario dealt(String rows, int matchSize) {
        return new Scenario(rows, matchSize);
    }

    private static List<SeatSettings> seats(int... limits) {
        return IntStream.of(limits)
                .mapToObj(millis -> new SeatSettings(
                        new PlayerKind.Person(),
                        millis == 0 ? Optional.empty() : Optional.of(Duration.ofMillis(millis))))
                .toList();
    }

    /** One player for each limit in milliseconds, where 0 is none. */
    Scenario limits(int... limits) {
        seats = seats(limits);
        return this;
    }

    Scenario limitChange(int step, int least, int most) {
        limitChange = new LimitChange(Duration.ofMillis(step), Duration.ofMillis(least), Duration.ofMillis(most));
        return this;
    }

    Scenario startedBy(int seat) {
        first = seat;
        return this;
    }

    Scenario scoring(Scoring counted) {
        scoring = counted;
        return this;
    }

    Scenario mismatchWaitsForAPick() {
        mismatch = Optional.empty();
        return this;
    }

    Scenario revealing(Reveal when) {
        reveal = when;
        return this;
    }

    Scenario solo() {
        return limits(0).scoring(Scoring.TURNS).mismatchWaitsForAPick();
    }

    Scenario watchedBy(Bot<Pick, PublicState, CardEvent> bot) {
        watchers.add(bot);
        return this;
    }

    Concentration rules() {
        Timing timing = new Timing(mismatch, limitChange, 2, scoring == Scoring.TURNS);

        return new Concentration(new MemorySettings(board, new Seating(seats, first), timing, scoring, reveal));
    }

    MemoryState state() {
        return played.orElseGet(() -> rules().start(deal));
    }

    /** Picks for whoever has the turn. */
    Scenario pick(int... cards) {
        for (int card : cards) {
            if (!(rules().play(state(), seat(), new Pick(card)) instanceof Outcome.Step<MemoryState, CardEvent> step)) {
                throw new AssertionError("card " + card + " was refused on " + board());
            }
            arrive(step);
        }
        return this;
    }

    /** Picks a mismatch and waits for it to close. */
    Scenario miss(int... cards) {
        return pick(cards).after(500);
    }

    boolean refuses(int seat, int card) {
        return rules().play(state(), seat, new Pick(card)) instanceof Outcome.Refusal;
    }

    Scenario after(int millis) {
        for (int tick = 0;
                tick < millis / 50 && rules().ticksUntilChange(state()).isPresent();
                tick++) {
            arrive(rules().tick(state()));
        }
        return this;
    }

    private void arrive(Outcome.Step<MemoryState, CardEvent> step) {
        played = Optional.of(step.state());
        events.addAll(step.events());
        watchers.forEach(bot -> step.events().forEach(bot::observe));
    }

    int choiceOf(Bot<Pick, PublicState, CardEvent> bot) {
        return bot.choose(view(), new Unhurried()).orElseThrow().card();
    }

    /** Every card that a bot comes up with when asked many times. */
    Set<Integer> choicesOf(Bot<Pick, PublicState, CardEvent> bot) {
        return IntStream.range(0, 200).mapToObj(time -> choiceOf(bot)).collect(Collectors.toSet());
    }

    PublicState view() {
        return rules().view(state());
    }

    int seat() {
        return view().turn().seat();
    }

    long millisLeft() {
        return view().clock().orElseThrow().left().toMillis();
    }

    Standing standing() {
        return rules().standing(state());
    }

    List<CardEvent> events() {
        return events;
    }

    String board() {
        StringBuilder drawn = new StringBuilder();
        for (int place = 0; place < board.cards(); place++) {
            Card card = view().cards().get(place);
            char hidden = card instanceof Card.Taken ? '.' : '#';
            drawn.append(place % board.columns() == 0 ? " " : "")
                    .append(card instanceof Card.FaceUp up ? (char) ('a' + up.face()) : hidden);
        }
        return drawn.toString().strip();
    }

    private static final class Unhurried implements Bot.Thinking {
        @Override
        public boolean isCancelled() {
            return false;
        }

        @Override
        public void progress(double fraction) {
            // Nobody is waiting.
        }
    }
}
