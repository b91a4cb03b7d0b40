package org.asobiba.session;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.asobiba.core.Dealer;
import org.asobiba.core.Game;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.text.Text;
import org.asobiba.storage.PersonId;

/** Deals a tab's new games, through the game's own {@link Dealer} if it has one. */
final class NewDeals {
    private final Game<?, ?, ?> game;
    private final SeatAssigner seating;
    private final NextGame next;
    private final SessionLoader loader;
    private final BiConsumer<Setup<?, ?, ?>, List<PersonId>> start;
    private final Consumer<Text> refused;

    /** Whether others may play the last deal too. If not, it is free to suit the people at the table. */
    private boolean shared = true;

    NewDeals(
            SeatAssigner seating,
            NextGame next,
            SessionLoader loader,
            BiConsumer<Setup<?, ?, ?>, List<PersonId>> start,
            Consumer<Text> refused) {
        this.seating = seating;
        this.next = next;
        this.loader = loader;
        this.start = start;
        this.refused = refused;
        game = seating.game();
    }

    /** Deals at the table that is set, from a fresh seed unless one is given. */
    void next(OptionalLong seed) {
        shared = seed.isPresent();
        deal(next.options(), next.table().people(), seed.orElseGet(DealCode::freshSeed), false);
    }

    /** Starts a game's deal again with these options if it was set up by hand and suits them. Otherwise it deals the next. */
    void nextOrAgain(Optional<LiveSession<?, ?, ?>> shown, Options options, Collection<PersonId> people) {
        shown.flatMap(live -> live.setup().setUpAgain(options))
                .ifPresentOrElse(setup -> start.accept(setup, List.copyOf(people)), () -> next(OptionalLong.empty()));
    }

    /** Changes the preferences and then runs something, unless the values would no longer go together. */
    void afterChange(UnaryOperator<Options> change, Runnable then) {
        try {
            next.change(change);
        } catch (BadOption e) {
            refused.accept(e.reason());
            return;
        }
        then.run();
    }

    /** Deals one game that a code describes. */
    void shared(Options options, long seed) {
        shared = true;
        deal(options, seating.lastTable(options), seed, false);
    }

    /**
     * An option that only changes the look applies at once. Others wait for the next game, unless nothing has been
     * played in this one and it can be dealt again.
     *
     * @return whether all the changes apply now
     */
    boolean follow(List<Option<?>> changed, LiveSession<?, ?, ?> live) {
        Options wanted = next.options();
        Options shown = next.restyled(live.options(), live.setup().rules(), changed);
        boolean waits = changed.stream().anyMatch(option -> !shown.text(option).equals(wanted.text(option)));
        Playthrough playthrough = live.setup().playthrough();
        if (waits && live.isUntouched() && playthrough.seed().isPresent()) {
            deal(wanted, next.table().people(), playthrough.seed().getAsLong(), playthrough.practice());
            return true;
        }
        if (!shown.equals(live.options())) {
            live.restyle(shown);
        }
        return !waits;
    }

    private void deal(Options options, List<PersonId> people, long seed, boolean practice) {
        Consumer<Options> begin = prepared -> start.accept(Setup.seeded(game, prepared, seed, practice), people);
        List<Map<String, String>> records =
                shared ? List.of() : people.stream().map(seating::recordOf).toList();
        Optional<Dealer> dealer = game.dealer(options);
        Supplier<Options> dealing =
                () -> dealer.map(some -> some.prepare(options, seed, records)).orElse(options);
        if (dealer.filter(Dealer::isSlow).isPresent()) {
            loader.prepare(dealing, begin, refused);
        } else {
            begin.accept(dealing.get());
        }
    }
}
