package org.asobiba.concentration.preferences;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.LimitChange;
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
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.core.option.Section;
import org.osgi.service.component.annotations.Component;

/** One player, clearing the board in as few turns as they can. */
@Component(service = Game.class)
public final class MemorySolo extends MemoryGame {
    private static final BoardOptions BOARD = BoardOptions.withDefault(4, 4);

    private static final Option<String> CHARACTERS = DisplayOptions.CHARACTERS;
    private static final Option<Deck> DECK = CommonOptions.deck(Deck.HIRAGANA);
    private static final Option<Duration> MISMATCH = CommonOptions.mismatch(0);

    private static final List<Step> STEPS = List.of(
            new Step(BOARD.level("cards-4", 2, 2), 4, 3),
            new Step(BOARD.level("cards-6", 2, 3), 10, 6),
            new Step(BOARD.level("cards-8", 2, 4), 10, 7),
            new Step(BOARD.level("easy", 3, 4), 20, 11),
            new Step(Level.named("original"), 23, 15),
            new Step(BOARD.level("cards-24", 4, 6), 35, 22),
            new Step(BOARD.level("hard", 6, 6), 61, 32),
            new Step(BOARD.level("triples", 4, 6).with(BoardOptions.MATCH_SIZE, 3), 139, 38));

    private static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    CommonOptions.faces(DECK, CHARACTERS),
                    Section.of("board", BOARD.rows(), BOARD.columns(), BoardOptions.MATCH_SIZE),
                    Section.of("timing", MISMATCH),
                    Section.of("reveal", CommonOptions.PREVIEW, CommonOptions.FACE_UP)),
            levelsOf(STEPS),
            "original");

    public MemorySolo() {
        super(BOARD, STEPS, new DisplayOptions(DECK, true, List.of()));
    }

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
    public List<Picker> pickers(Options options) {
        // Own characters fit only the board that they were typed for.
        Preset plain = Preset.of(CHARACTERS, "");
        return Pickers.afterDeck(
                this,
                options,
                Pickers.board(
                        BOARD.size(2, 2, plain),
                        BOARD.size(2, 3, plain),
                        BOARD.size(2, 4, plain),
                        BOARD.size(3, 4, plain),
                        BOARD.size(4, 4, plain),
                        BOARD.size(4, 6, plain),
                        BOARD.size(6, 6, plain)),
                Pickers.reveal(options));
    }

    @Override
    MemorySettings settings(Options options) {
        BoardSpec board = BOARD.board(options, BoardOptions.MATCH_SIZE);
        if (CHARACTERS.appliesTo(options)) {
            checkCharacters(options, board);
        }
        return new MemorySettings(
                board,
                new Seating(List.of(new SeatSettings(new PlayerKind.Person(), Optional.empty())), 0),
                new Timing(CommonOptions.timeUnlessOff(options, MISMATCH), LimitChange.NONE, 0, true),
                Scoring.TURNS,
                CommonOptions.reveal(options));
    }

    private static void checkCharacters(Options options, BoardSpec board) {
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
    }
}
