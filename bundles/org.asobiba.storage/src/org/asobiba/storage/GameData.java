package org.asobiba.storage;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.save.SavedGame;

/**
 * What one person keeps of one game, and the rules by which it changes.
 *
 * @param unfinished newest first
 * @param unfiled finished games that are not yet among the recent ones on disk
 */
record GameData(Autosaves autosaves, List<UnfinishedGame> unfinished, ResultLog results, List<FinishedGame> unfiled) {
    static final GameData EMPTY = new GameData(Autosaves.NONE, List.of(), ResultLog.EMPTY, List.of());

    GameData {
        unfinished = unfinished.stream().limit(Saves.MAX_UNFINISHED).toList();
    }

    /** Whether a game is another one, or a later point in it. */
    static boolean continues(SavedGame later, SavedGame earlier) {
        int moves = earlier.moves().size();
        return later.playthrough().equals(earlier.playthrough())
                && later.moves().size() >= moves
                && later.moves().subList(0, moves).equals(earlier.moves());
    }

    /** The games in progress and those that were set aside. */
    Stream<SeatedGame> stored() {
        return Stream.concat(
                autosaves.playable().stream(),
                unfinished.stream().map(game -> new SeatedGame(game.saved(), game.seats())));
    }

    GameData playing(SeatedGame game, Instant now) {
        GameData rest = without(game.saved()).abandoning(now);
        return rest.with(rest.autosaves.playing(game));
    }

    /** A game with no move is dropped, or pressing New game ten times would push out all that were set aside. */
    GameData abandoning(Instant now) {
        GameData rest = with(autosaves.without(any -> true));
        for (SeatedGame game : autosaves.playable()) {
            if (!game.saved().moves().isEmpty()) {
                rest = rest.settingAside(game, now);
            }
        }
        return rest;
    }

    GameData discarding() {
        return autosaves
                .inProgress()
                .map(game -> with(autosaves.without(game.saved()::equals)))
                .orElse(this);
    }

    GameData settingAside(SeatedGame game, Instant now) {
        SavedGame saved = game.saved();
        GameData rest = without(saved);
        // Their files are named and ordered by time, so each needs a later one, even if the clock was put back.
        Instant when = unfinished.isEmpty() || now.isAfter(unfinished.get(0).when())
                ? now
                : unfinished.get(0).when().plusMillis(1);
        // A deal that is played again has a new playthrough each time.
        Stream<UnfinishedGame> different = rest.unfinished.stream().filter(other -> !isSamePlay(other.saved(), saved));
        return new GameData(
                rest.autosaves,
                Stream.concat(Stream.of(new UnfinishedGame(saved, game.seats(), when)), different)
                        .toList(),
                saved.moves().isEmpty() ? results : results.seeing(saved),
                unfiled);
    }

    GameData finishing(FinishedGame game) {
        GameData rest = without(game.saved());
        Result result = results.classified(game.result());
        FinishedGame classified = new FinishedGame(game.saved(), game.seats(), result, game.otherResults());
        return new GameData(
                rest.autosaves,
                rest.unfinished,
                results.counting(result),
                Stream.concat(unfiled.stream(), Stream.of(classified)).toList());
    }

    GameData filed(FinishedGame game) {
        return new GameData(
                autosaves,
                unfinished,
                results,
                unfiled.stream().filter(other -> other != game).toList());
    }

    GameData reset() {
        return new GameData(autosaves, unfinished, results.reset(), unfiled);
    }

    GameData with(Autosaves others) {
        return new GameData(others, unfinished, results, unfiled);
    }

    /** Without a game or any earlier point of it. */
    GameData without(SavedGame game) {
        return with(autosaves.without(kept -> continues(game, kept))).withoutUnfinished(kept -> continues(game, kept));
    }

    GameData withoutUnfinished(Predicate<SavedGame> dropped) {
        return new GameData(
                autosaves,
                unfinished.stream().filter(kept -> !dropped.test(kept.saved())).toList(),
                results,
                unfiled);
    }

    /** Whether more than a move or the time has changed since an earlier state. */
    boolean isNewsAfter(GameData earlier) {
        return !playthroughInProgress().equals(earlier.playthroughInProgress())
                || !unfinished.equals(earlier.unfinished)
                || results != earlier.results
                || unfiled.size() > earlier.unfiled.size();
    }

    private Optional<Playthrough> playthroughInProgress() {
        return autosaves.inProgress().map(game -> game.saved().playthrough());
    }

    private static boolean isSamePlay(SavedGame one, SavedGame other) {
        return one.playthrough().seed().equals(other.playthrough().seed())
                && one.with(other.playthrough()).equals(other);
    }
}
