package org.asobiba.reversi.study.library;

import org.asobiba.reversi.model.board.DiscColour;

/** How some games ended. */
public record ResultCounts(int blackWins, int draws, int whiteWins, int unfinished) {
    /** No games. */
    public static final ResultCounts NONE = new ResultCounts(0, 0, 0, 0);

    /** So many games with one result. */
    static ResultCounts of(RecordedResult result, int games) {
        if (result instanceof RecordedResult.Unfinished) {
            return new ResultCounts(0, 0, 0, games);
        }
        return result.winner()
                .map(winner -> winner == DiscColour.BLACK
                        ? new ResultCounts(games, 0, 0, 0)
                        : new ResultCounts(0, 0, games, 0))
                .orElse(new ResultCounts(0, games, 0, 0));
    }

    /** How many games have a result. */
    public int finished() {
        return blackWins + draws + whiteWins;
    }

    /** How many games there are. */
    public int games() {
        return finished() + unfinished;
    }

    ResultCounts plus(ResultCounts other) {
        return new ResultCounts(
                blackWins + other.blackWins,
                draws + other.draws,
                whiteWins + other.whiteWins,
                unfinished + other.unfinished);
    }
}
