package org.asobiba.concentration.preferences;

import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.core.text.Text;

/** The options that size a board, and the check that they make one. */
record BoardOptions(Option<Integer> rows, Option<Integer> columns) {
    private static final int LONGEST_SIDE = 26;

    static final Option<Integer> MATCH_SIZE = Option.whole("match-size", 2, 2, 4);

    static BoardOptions withDefault(int rows, int columns) {
        return new BoardOptions(
                Option.whole("rows", rows, 1, LONGEST_SIDE), Option.whole("columns", columns, 1, LONGEST_SIDE));
    }

    static Option<Integer> copies(int usual) {
        return Option.whole("copies", usual, 2, BoardSpec.MAX_CARDS / 2);
    }

    Level level(String key, int rowCount, int columnCount) {
        return Level.named(key).with(rows, rowCount).with(columns, columnCount);
    }

    /**
     * A board of pairs to pick before a game.
     *
     * @param others the values without which it might not fit, such as how many cards are alike
     */
    Picker.Item size(int rowCount, int columnCount, Preset others) {
        return new Picker.Item(
                MemoryGame.MESSAGES.text("picker.board.cards", rowCount * columnCount),
                others.with(rows, rowCount).with(columns, columnCount).with(MATCH_SIZE, 2));
    }

    /** How many cards the grid holds, if a board may have so many. */
    int cards(Options options) {
        int cards = options.get(rows) * options.get(columns);
        if (cards < BoardSpec.MIN_CARDS || cards > BoardSpec.MAX_CARDS) {
            throw gridProblem(
                    options, MemoryGame.MESSAGES.text("need.range", BoardSpec.MIN_CARDS, BoardSpec.MAX_CARDS));
        }
        return cards;
    }

    /** The board in which each face is on as many cards as an option says. */
    BoardSpec board(Options options, Option<Integer> copies) {
        int cards = cards(options);
        int alike = options.get(copies);
        int matchSize = options.get(MATCH_SIZE);
        if (alike % matchSize != 0) {
            throw new BadOption(copies, MemoryGame.MESSAGES.text("problem.copies", alike, matchSize));
        }
        if (cards % alike != 0) {
            throw gridProblem(options, MemoryGame.MESSAGES.text("need.multiple", alike));
        }
        return new BoardSpec(options.get(rows), options.get(columns), alike, matchSize);
    }

    private BadOption gridProblem(Options options, Text need) {
        int rowCount = options.get(rows);
        int columnCount = options.get(columns);
        // Blame the side that was changed, where only one was.
        Option<Integer> side = columns.defaultValue() == columnCount ? rows : columns;
        return new BadOption(
                side, MemoryGame.MESSAGES.text("problem.grid", rowCount, columnCount, rowCount * columnCount, need));
    }
}
