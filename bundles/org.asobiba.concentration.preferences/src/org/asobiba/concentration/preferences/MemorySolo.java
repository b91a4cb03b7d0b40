package org.asobiba.concentration.preferences;

import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.Deck;
import org.asobiba.concentration.model.LimitChange;
import org.asobiba.concentration.model.Look;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.concentration.model.SeatSettings;
import org.asobiba.concentration.model.Seating;
import org.asobiba.concentration.model.Timing;
import org.asobiba.core.Game;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.osgi.service.component.annotations.Component;

/** One player, clearing the board in as few turns as they can. */
@Component(service = Game.class)
public final class MemorySolo extends MemoryGame {
    private static final BoardOptions BOARD = BoardOptions.usually(4, 4);

    /** Room for 26 of the longest emoji. A level clears it, because it has to fit the board. */
    private static final Option<String> CHARACTERS = Option.line("characters", "", 400);

    private static final Option<Deck> DECK = CommonOptions.deck(Deck.HIRAGANA)
            .onlyIf(options -> Characters.split(options.get(CHARACTERS)).isEmpty());
    private static final Option<Integer> MISMATCH = CommonOptions.mismatch(0);

    private static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("faces", DECK, CHARACTERS, CommonOptions.PICTURES),
                    Section.of("board", BOARD.rows(), BOARD.columns(), BoardOptions.MATCH_SIZE),
                    Section.of("timing", MISMATCH)),
            List.of(
                    BOARD.level("easy", 3, 4),
                    Level.named("original"),
                    BOARD.level("hard", 6, 6),
                    BOARD.level("triples", 4, 6).with(BoardOptions.MATCH_SIZE, 3)),
            "original");

    @Override
    public String id() {
        return "memory-solo";
    }

    @Override
    public int place() {
        return 30;
    }

    @Override
    public OptionSheet sheet() {
        return SHEET;
    }

    @Override
    public boolean lowScoreIsBest() {
        return true;
    }

    @Override
    MemorySettings settings(Options options) {
        BoardSpec board = BOARD.board(options, BoardOptions.MATCH_SIZE);
        return new MemorySettings(
                board,
                new Seating(List.of(new SeatSettings("", new PlayerKind.Person(), Optional.empty())), 0),
                new Timing(CommonOptions.timeUnlessOff(options, MISMATCH), LimitChange.NONE, 0, true),
                Scoring.TURNS,
                new Look(options.get(DECK), characters(options, board), options.get(CommonOptions.PICTURES)));
    }

    private static List<String> characters(Options options, BoardSpec board) {
        List<String> characters = Characters.split(options.get(CHARACTERS));
        Optional<String> twice = Characters.repeated(characters);
        if (twice.isPresent()) {
            throw new BadOption(CHARACTERS, MESSAGES.text("problem.repeated", twice.get()));
        }
        if (!characters.isEmpty() && characters.size() != board.faces()) {
            throw new BadOption(
                    CHARACTERS,
                    MESSAGES.text(
                            "problem.characters", board.cards(), board.matchSize(), board.faces(), characters.size()));
        }
        return characters;
    }
}
