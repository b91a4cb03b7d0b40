package org.asobiba.reversi.records;

import java.time.Duration;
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
import org.asobiba.reversi.model.classic.ClassicStart;
import org.asobiba.reversi.model.classic.TimeControl;
import org.asobiba.reversi.model.classic.TimeLeft;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.model.play.OptionKeys;

/** Reads one of Asobiba's own saves. Its log holds take-backs too, so only the game's rules can say what is on the board. */
final class SavedGameReader {
    private static final String GAME = "reversi-classic";

    private SavedGameReader() {}

    static void read(String text, Entries entries) {
        SavedGame saved = SaveFormat.read(text);
        if (!GAME.equals(saved.gameId())) {
            throw new BadInput(RecordTexts.of("save.other-game", saved.gameId()));
        }
        ClassicRules rules = new ClassicRules(
                new ClassicSettings(people(saved.options()), false, ClassicStart.STANDARD, clock(saved.options())));
        ClassicBoard board = start(rules, saved.deal());
        Optional<String> bad = Optional.empty();
        int tick = 0;
        for (LoggedMove move : saved.moves()) {
            board = waited(rules, board, move.tick() - tick);
            tick = move.tick();
            Optional<ClassicBoard> next = after(rules, board, move);
            if (next.isEmpty()) {
                bad = Optional.of(move.move());
                break;
            }
            board = next.get();
        }
        Replayer game = new Replayer(board.whole().start());
        board.line().squares().forEach(game::play);
        bad.ifPresent(move -> game.damage(RecordTexts.of("save.bad-move", BadInput.excerpt(move))));
        Optional<Termination> termination =
                waited(rules, board, saved.lastTick() - tick).outOfTime().map(Termination::time);
        entries.add(RecordFile.Format.SAVE, game, RecordDetails.NONE.withTermination(termination));
    }

    private static ClassicBoard start(ClassicRules rules, String deal) {
        try {
            return rules.start(deal);
        } catch (IllegalArgumentException badDeal) {
            throw new BadInput(RecordTexts.of("bad-start"));
        }
    }

    /** A loss on time is not in the log. It follows from the ticks between the moves. */
    private static ClassicBoard waited(ClassicRules rules, ClassicBoard board, int ticks) {
        ClassicBoard later = board;
        for (int tick = 0; tick < ticks && rules.ticksUntilChange(later).isPresent(); tick++) {
            later = rules.tick(later).state();
        }
        return later;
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

    private static Optional<TimeControl> clock(Map<String, String> options) {
        int minutes = number(options, OptionKeys.MINUTES);
        if (minutes == 0) {
            return Optional.empty();
        }
        HumanSides people = people(options);
        Duration first = Duration.ofMinutes(minutes + number(options, OptionKeys.EXTRA_MINUTES));
        Duration second = Duration.ofMinutes(
                minutes + (people == HumanSides.BOTH ? number(options, OptionKeys.SECOND_EXTRA_MINUTES) : 0));
        return Optional.of(new TimeControl(
                people == HumanSides.WHITE ? new TimeLeft(second, first) : new TimeLeft(first, second),
                Duration.ofSeconds(number(options, OptionKeys.INCREMENT))));
    }

    /** An option that is missing or switched off is 0. */
    private static int number(Map<String, String> options, String key) {
        String value = options.getOrDefault(key, "");
        return value.matches("\\d{1,4}") ? Integer.parseInt(value) : 0;
    }

    /** A take-back goes to a person's turn, so it matters who the people were. */
    private static HumanSides people(Map<String, String> options) {
        if ("person".equalsIgnoreCase(options.get(OptionKeys.OPPONENT))) {
            return HumanSides.BOTH;
        }
        return "white".equalsIgnoreCase(options.get(OptionKeys.COLOUR)) ? HumanSides.WHITE : HumanSides.BLACK;
    }
}
