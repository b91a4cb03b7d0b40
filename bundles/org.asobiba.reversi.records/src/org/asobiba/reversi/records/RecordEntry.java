package org.asobiba.reversi.records;

import java.util.Optional;
import org.asobiba.core.text.Text;

/** One game of a file, loaded or not. */
public sealed interface RecordEntry {
    /** Its place in the file, from 1. Skipped games count. */
    int number();

    /** Who played, as far as the file says. */
    RecordDetails details();

    /** Why it was skipped, or its warning, on one line that names the game. */
    Optional<Text> problem();

    /**
     * A game that replays.
     *
     * @param record its main line
     * @param annotated the game with its comments and variations, if it has any
     * @param warning what is wrong with the record, if only a part of it could be used
     */
    record Game(int number, GameRecord record, Optional<GameTree> annotated, Optional<Text> warning)
            implements RecordEntry {
        @Override
        public Optional<Text> problem() {
            return warning.map(doubt -> RecordTexts.of("warning", number, doubt));
        }

        /** The game with any comments and variations. */
        public GameTree tree() {
            return annotated.orElseGet(() -> GameTree.of(record));
        }

        @Override
        public RecordDetails details() {
            return record.details();
        }
    }

    /** A game that cannot be used, and why. */
    record Skipped(int number, RecordDetails details, Cause cause, Text reason) implements RecordEntry {
        @Override
        public Optional<Text> problem() {
            return Optional.of(message());
        }

        /** One line that names the game and gives the reason. */
        public Text message() {
            String players = details.players();
            return players.isEmpty()
                    ? RecordTexts.of("skipped", number, reason)
                    : RecordTexts.of("skipped.named", number, reason, players);
        }
    }

    /** Why a game was skipped. */
    enum Cause {
        /** A sound record of a game that we do not play, such as one on another board. */
        UNSUPPORTED,
        /** A move breaks the rules. */
        ILLEGAL_MOVE,
        /** The record is cut short or garbled. */
        DAMAGED
    }
}
