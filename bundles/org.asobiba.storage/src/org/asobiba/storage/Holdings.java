package org.asobiba.storage;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.asobiba.core.save.SavedGame;

/**
 * What is kept of one game, and the rules by which it changes.
 *
 * @param unfiled finished games that are not yet among the recent ones on disk
 */
record Holdings(Optional<SavedGame> current, Optional<SavedGame> abandoned, Ledger ledger, List<FinishedGame> unfiled) {

    /** Whether a game is another one, or a later point in it. */
    static boolean continues(SavedGame later, SavedGame earlier) {
        int moves = earlier.moves().size();
        return later.playthrough().equals(earlier.playthrough())
                && later.moves().size() >= moves
                && later.moves().subList(0, moves).equals(earlier.moves());
    }

    Holdings playing(SavedGame game) {
        Holdings rest = without(game).abandoning();
        return new Holdings(Optional.of(game), rest.abandoned, rest.ledger, unfiled);
    }

    Holdings abandoning() {
        if (current.isEmpty()) {
            return this;
        }
        SavedGame game = current.get();
        // Pressing New game twice must not push out the game that the first press abandoned.
        return game.moves().isEmpty()
                ? new Holdings(Optional.empty(), abandoned, ledger, unfiled)
                : new Holdings(Optional.empty(), current, ledger.abandoning(game), unfiled);
    }

    Holdings finishing(FinishedGame game) {
        Holdings rest = without(game.saved());
        List<FinishedGame> more =
                Stream.concat(unfiled.stream(), Stream.of(game)).toList();
        return new Holdings(rest.current, rest.abandoned, ledger.counting(game.result()), more);
    }

    Holdings filed(FinishedGame game) {
        return new Holdings(
                current,
                abandoned,
                ledger,
                unfiled.stream().filter(other -> other != game).toList());
    }

    Holdings reset() {
        return new Holdings(current, abandoned, ledger.reset(), unfiled);
    }

    /** These holdings, less any earlier point of a game. */
    Holdings without(SavedGame game) {
        Predicate<SavedGame> other = kept -> !continues(game, kept);
        return new Holdings(current.filter(other), abandoned.filter(other), ledger, unfiled);
    }

    /** Whether more than a move or the time tells these from earlier holdings. */
    boolean differsInKindFrom(Holdings earlier) {
        return !current.map(SavedGame::playthrough).equals(earlier.current.map(SavedGame::playthrough))
                || !abandoned.equals(earlier.abandoned)
                || ledger != earlier.ledger
                || unfiled.size() > earlier.unfiled.size();
    }
}
