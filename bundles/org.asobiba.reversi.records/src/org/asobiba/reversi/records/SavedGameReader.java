package org.asobiba.reversi.records;

import java.util.Map;
import java.util.Optional;
import org.asobiba.core.Outcome;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicRules;
import org.asobiba.reversi.model.classic.ClassicSettings;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.HumanSides;

/** Reads one of Asobiba's own saves. Its log holds take-backs too, so only the game's rules can say what is on the board. */
final class SavedGameReader {
    private static final String GAME = "reversi-classic";

    private SavedGameReader() {}

    static void read(String text, Entries entries) {
        SavedGame saved = SaveFormat.read(text);
        if (!GAME.equals(saved.gameId())) {
            throw new BadInput(RecordTexts.of("save.other-game", saved.gameId()));
        }
        entries.add(RecordFile.Format.SAVE, replay(saved), RecordDetails.NONE);
    }

    private static Replayer replay(SavedGame saved) {
        ClassicRules rules = new ClassicRules(new ClassicSettings(people(saved.options()), false));
        ClassicBoard board;
        try {
            board = rules.start(saved.deal());
        } catch (IllegalArgumentException badDeal) {
            return Replayer.damaged("bad-start");
        }
        for (LoggedMove move : saved.moves()) {
            Optional<ClassicBoard> next = after(rules, board, move);
            if (next.isEmpty()) {
                Replayer game = replay(board.line());
                game.damage(RecordTexts.of("save.bad-move", BadInput.excerpt(move.move())));
                return game;
            }
            board = next.get();
        }
        return replay(board.line());
    }

    private static Optional<ClassicBoard> after(ClassicRules rules, ClassicBoard board, LoggedMove move) {
        try {
            return move.seat() < 2
                            && rules.play(board, move.seat(), rules.parse(move.move()))
                                    instanceof Outcome.Step<ClassicBoard, ClassicEvent> step
                    ? Optional.of(step.state())
                    : Optional.empty();
        } catch (IllegalArgumentException noMove) {
            return Optional.empty();
        }
    }

    private static Replayer replay(Line line) {
        Replayer game = new Replayer(line.start());
        line.squares().forEach(game::play);
        return game;
    }

    /** A take-back goes to a person's turn, so it matters who the people were. */
    private static HumanSides people(Map<String, String> options) {
        if ("person".equalsIgnoreCase(options.get("opponent"))) {
            return HumanSides.BOTH;
        }
        return "white".equalsIgnoreCase(options.get("colour")) ? HumanSides.WHITE : HumanSides.BLACK;
    }
}
