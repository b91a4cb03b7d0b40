package org.asobiba.reversi.view.study;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.asobiba.core.Outcome;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicRules;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.preferences.ClassicGame;
import org.asobiba.reversi.preferences.ClassicLevel;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.Termination;
import org.asobiba.reversi.study.Study;
import org.asobiba.ui.PastGame;
import org.asobiba.ui.PastResult;

/** Turns the person's recent classic games into studies. */
final class PastGames {
    static final String GAME_ID = "reversi-classic";

    private static final Messages MESSAGES = Messages.beside(PastGames.class);

    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private PastGames() {}

    /** A row for each game. One that these rules cannot replay, as from a later release, is left out. */
    static List<StudyChooser.Entry> entries(List<PastGame> games) {
        return games.stream()
                .flatMap(game -> replay(game).stream().map(board -> entry(game, board)))
                .toList();
    }

    private static Optional<ClassicBoard> replay(PastGame game) {
        ClassicGame classic = new ClassicGame();
        try {
            Options options = Options.NONE;
            for (Map.Entry<String, String> value : game.options().entrySet()) {
                options = options.withText(classic.sheet().option(value.getKey()), value.getValue());
            }
            ClassicRules rules = classic.rules(options);
            ClassicBoard board = rules.start(game.deal());
            for (String move : game.moves()) {
                if (!(rules.play(board, ColourSeats.of(board.position().toMove()), rules.parse(move))
                        instanceof Outcome.Step<ClassicBoard, ClassicEvent> step)) {
                    return Optional.empty();
                }
                board = step.state();
            }
            return Optional.of(board);
        } catch (BadInput | IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    private static StudyChooser.Entry entry(PastGame game, ClassicBoard board) {
        HumanSides people = board.settings().people();
        ZonedDateTime when = game.when().atZone(ZoneId.systemDefault());
        Text computer = game.result()
                .map(PastResult::level)
                .flatMap(ClassicLevel::byKey)
                .map(ClassicLevel::name)
                .orElse(MESSAGES.text("computer"));
        Function<DiscColour, String> name = colour ->
                people == HumanSides.BOTH ? "" : (people.play(colour) ? MESSAGES.text("you") : computer).get();
        RecordDetails details = new RecordDetails(
                name.apply(DiscColour.BLACK),
                name.apply(DiscColour.WHITE),
                "Asobiba",
                when.toLocalDate().toString());
        Position end = board.position();
        // Only the clock ends a game in which there are still moves.
        if (game.result().isPresent() && !end.isOver()) {
            details = details.withTermination(Optional.of(Termination.time(end.toMove())));
        }
        Study study = Study.of(
                GameTree.of(new GameRecord(board.line().start(), board.line().squares(), details)));
        Text words = Text.join(
                " · ",
                List.of(
                        Text.of(WHEN.format(when)),
                        Text.of(details.players()),
                        Text.of(
                                end.isOver()
                                        ? end.officialCount(DiscColour.BLACK) + "–"
                                                + end.officialCount(DiscColour.WHITE)
                                        : end.count(DiscColour.BLACK) + "–" + end.count(DiscColour.WHITE)),
                        game.result().isEmpty() ? MESSAGES.text("recent.unfinished") : Text.NONE,
                        StudyTexts.opening(study.goTo(study.line()))));
        return new StudyChooser.Entry(
                words,
                study.goTo(study.line()).playedAs(people == HumanSides.BOTH ? Set.of() : Set.of(people.first())));
    }
}
