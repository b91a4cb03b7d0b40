package org.asobiba.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.asobiba.core.Game;
import org.asobiba.core.Standing;
import org.asobiba.core.Tracker;
import org.asobiba.core.match.Match;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.save.SavedGame;
import org.asobiba.storage.Comparison;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.PersonRecord;
import org.asobiba.storage.Saves;
import org.asobiba.storage.Store;
import org.asobiba.storage.TableSummary;

/** Writes one game to the store: its autosaves in the name of the tab's owner, and a result for each person. */
final class GameRecorder {
    private static final int MAX_STARS = 3;
    private static final int STARS_TO_GO_ON = 2;

    private final Game<?, ?, ?> game;
    private final Store store;
    private final PersonId owner;
    private final Saves saves;
    private final Map<Integer, PersonId> people;
    private final Runnable finished;

    /** The action runs after each ending. */
    GameRecorder(SeatAssigner seating, List<Seat> seats, Runnable finished) {
        this.finished = finished;
        game = seating.game();
        store = seating.store();
        owner = seating.owner();
        saves = store.saves(owner);
        people = Seat.people(seats);
        // Read now, so that at the end each result can be set beside the earlier ones at once.
        people.values().forEach(person -> store.saves(person).load(game.id()));
    }

    OptionalInt best(Options options) {
        return store.statistics(owner)
                .summary(game, options)
                .map(TableSummary::best)
                .orElse(OptionalInt.empty());
    }

    /** Sets aside the game in progress that this one replaces, unless no person had moved in that. */
    void makeRoomFor(Match<?, ?, ?> match, boolean replacesUnplayed) {
        Playthrough coming = match.setup().playthrough();
        if (saves.inProgress(game.id())
                .filter(stored -> !stored.playthrough().equals(coming))
                .isEmpty()) {
            return;
        }
        if (replacesUnplayed) {
            // Or pressing New game again and again would push real games off the list.
            saves.discard(game.id());
        } else if (match.moveCount() == 0 || match.standing().isOver()) {
            // Any other is saved at once, and changes places with the old one, so that a full list loses nothing.
            abandon();
        }
    }

    void keep(SavedGame saved) {
        saves.keep(saved, people);
    }

    void abandon() {
        saves.abandon(game.id());
    }

    /** Adds a game's events to each person's record, from the given one on, but none that is there already. */
    <E> void track(Match<?, ?, E> match, int from) {
        Playthrough playthrough = match.setup().playthrough();
        Optional<Tracker<E>> tracker = match.setup().game().tracker();
        List<E> events = match.history();
        if (tracker.isEmpty() || playthrough.practice()) {
            return;
        }
        people.forEach((seat, person) -> {
            PersonRecord record = store.record(person, tracker.get().name());
            int first = Math.max(from, record.counted(playthrough.id()));
            if (!person.isGuest() && first < events.size()) {
                Map<String, String> changes =
                        tracker.get().changes(record.entries(), match.setup().options(), seat, events, first);
                if (!changes.isEmpty()) {
                    record.update(changes, playthrough.id(), events.size());
                }
            }
        });
    }

    GameResult finish(Match<?, ?, ?> match, SavedGame saved) {
        Options options = match.setup().options();
        String step = Lineups.hasLevel(game, options) ? game.sheet().stepOf(options) : Level.CUSTOM;
        int before = starsOf(owner, step);
        Map<Integer, Comparison> comparisons = saves.finish(match, saved, people);
        Map<Integer, Integer> stars = new TreeMap<>();
        if (!Level.CUSTOM.equals(step)) {
            Standing standing = match.standing();
            // Practice gives none, so what is shown is never more than what the person now has.
            people.forEach((seat, person) -> stars.put(
                    seat,
                    Math.min(
                            Math.min(MAX_STARS, starsOf(person, step)),
                            game.stars(
                                    step,
                                    standing.score(seat),
                                    standing.winner().equals(OptionalInt.of(seat))))));
        }
        finished.run();
        return new GameResult(
                stars,
                starsOf(owner, step) - before,
                comparisons.size() == 1 ? comparisons.values().iterator().next() : Comparison.NONE,
                game.sheet().levels().stream()
                        .map(Level::key)
                        .dropWhile(key -> !key.equals(step))
                        .skip(1)
                        .findFirst()
                        .filter(next -> stars.values().stream().anyMatch(count -> count >= STARS_TO_GO_ON)));
    }

    private int starsOf(PersonId person, String step) {
        return store.statistics(person).stars(game).getOrDefault(step, 0);
    }
}
