package org.asobiba.reversi.records;

import java.util.stream.Stream;
import org.asobiba.reversi.model.board.Position;

/** One game of a text without tags while it is read. It decides whether the next moves belong to it. */
final class Transcript {
    /** A line with more than half a game's moves is a game of its own, and not the continuation of the line before. */
    private static final int HALF_A_GAME = 30;

    private static final int LONGEST_GAME = 60;

    private final RecordFile.Format format;
    private final Replayer game;
    private final boolean drawn;
    private final TextFields fields = new TextFields();
    private int runs;
    private int size;
    private int number;
    private Gap gap = Gap.NONE;

    /** What has come since the last move. */
    enum Gap {
        NONE,
        BLANK_LINE,
        PROSE
    }

    /** How a run of moves stands to the game so far. */
    private enum Reading {
        CONTINUES,
        BEGINS_ANOTHER,
        EITHER
    }

    /** A game whose moves are still to come, or one that a position or a diagram has begun. */
    Transcript(RecordFile.Format format, Replayer game, boolean drawn) {
        this.format = format;
        this.game = game;
        this.drawn = drawn;
        size = game.length();
    }

    static Transcript fromStart() {
        return new Transcript(RecordFile.Format.TRANSCRIPT, new Replayer(Position.START), false);
    }

    void addTo(Entries entries) {
        game.commentOnStart(fields.notes());
        entries.add(
                fields.isEmpty() || format != RecordFile.Format.TRANSCRIPT ? format : RecordFile.Format.SENSEI,
                game,
                fields.details());
    }

    Replayer game() {
        return game;
    }

    TextFields fields() {
        return fields;
    }

    /** Whether it has neither a board nor a move. */
    boolean isEmpty() {
        return format == RecordFile.Format.TRANSCRIPT && runs == 0;
    }

    /** Whether it is one square that opens no game, like the B2 of a heading. */
    boolean isStraySquare() {
        return format == RecordFile.Format.TRANSCRIPT && size == 1 && game.length() == 0;
    }

    void pass(Gap passed) {
        gap = passed.compareTo(gap) > 0 ? passed : gap;
    }

    /** Whether every move of a run is legal as the rest of this game. */
    boolean canGoOnWith(MoveRun run) {
        return !isEmpty() && game.isSound() && run.legalFrom(game.position()) == run.size();
    }

    boolean isFollowedBy(MoveRun run) {
        return isEmpty() || reading(run) != Reading.BEGINS_ANOTHER;
    }

    /** Plays a run. Where the text leaves a doubt whether it belongs here, the game gets a warning. */
    void play(MoveRun run, int line) {
        boolean inSequence = number > 0 && run.number() > number;
        if (size > 0 && isApartFrom(run) && !inSequence) {
            game.warn(RecordTexts.of("text.interrupted", line));
        } else if (size > 0 && reading(run) == Reading.EITHER) {
            game.warn(RecordTexts.of("text.either", line));
        }
        run.moves().forEach(game::play);
        runs++;
        size += run.size();
        number = run.number();
        gap = run.proseAfter() ? Gap.PROSE : Gap.NONE;
    }

    /** Whether it is only a diagram of a position in the other game, such as apps print beside the moves. */
    boolean illustrates(Transcript other) {
        if (!drawn || runs > 0 || other.game.length() < Math.max(1, game.length())) {
            return false;
        }
        GameRecord whole = other.game.mainLine(RecordDetails.NONE);
        GameRecord part = game.mainLine(RecordDetails.NONE);
        if (!part.moves().isEmpty()) {
            return part.start().equals(whole.start())
                    && new MovePath(whole.moves()).startsWith(new MovePath(part.moves()));
        }
        return Stream.concat(whole.plies().stream().map(Ply::before), Stream.of(whole.end()))
                .anyMatch(position -> position.withTurn(part.start().toMove()).equals(part.start()));
    }

    /** Moves are read in the way that makes more of them legal, and the layout settles a tie. */
    private Reading reading(MoveRun run) {
        int asRest = game.isSound() ? run.legalFrom(game.position()) : 0;
        int asNew = run.legalFrom(Position.START);
        if (size == 0) {
            return continuesIf(asRest > 0 && asRest >= asNew || asNew == 0 && !isApartFrom(run));
        }
        if (surelyBeginsAnother(run, asRest, asNew)) {
            return Reading.BEGINS_ANOTHER;
        }
        if (asRest == run.size()) {
            return asNew < asRest ? Reading.CONTINUES : whenBothAreLegal(run);
        }
        return continuesIf(isIllegalRest(run, asRest, asNew));
    }

    private boolean surelyBeginsAnother(MoveRun run, int asRest, int asNew) {
        return run.size() > HALF_A_GAME && size + run.size() > LONGEST_GAME && asRest < MoveLine.TELLING
                || run.number() == 1 && asNew > 0
                || asNew >= MoveLine.TELLING && asNew >= asRest;
    }

    /** Whether a run that cannot follow is a slip in this game, and not the start of the next. */
    private boolean isIllegalRest(MoveRun run, int asRest, int asNew) {
        if (game.position().isOver()) {
            return asNew == 0 && run.size() < MoveLine.TELLING && !isApartFrom(run);
        }
        if (isStraySquare()) {
            return asNew == 0 || run.size() == 1 && gap == Gap.NONE;
        }
        if (isApartFrom(run) && run.number() <= 1 || run.proseAfter() && runs == 1) {
            return asRest > asNew;
        }
        return asRest >= asNew || gap == Gap.NONE && (runs > 1 || run.size() == 1);
    }

    private boolean isApartFrom(MoveRun run) {
        return gap == Gap.PROSE || run.proseBefore();
    }

    private static Reading continuesIf(boolean condition) {
        return condition ? Reading.CONTINUES : Reading.BEGINS_ANOTHER;
    }

    /** "f5f6" and then "c4c3" are two openings, and also the first four moves of one game. */
    private Reading whenBothAreLegal(MoveRun run) {
        boolean apart = isApartFrom(run);
        if (run.number() > 1 && !run.joined() || run.size() == 1 && !apart) {
            return Reading.CONTINUES;
        }
        if (gap != Gap.NONE) {
            return Reading.BEGINS_ANOTHER;
        }
        if (runs > 1) {
            return run.proseAfter() || apart ? Reading.EITHER : Reading.CONTINUES;
        }
        return apart || run.proseAfter() || run.joined() && run.size() >= size
                ? Reading.BEGINS_ANOTHER
                : Reading.EITHER;
    }
}
