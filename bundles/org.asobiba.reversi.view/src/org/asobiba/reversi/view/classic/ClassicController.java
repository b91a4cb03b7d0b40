package org.asobiba.reversi.view.classic;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.preferences.ReversiOptions;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.Termination;
import org.asobiba.reversi.school.rating.PlayerRating;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.view.board.Effects;
import org.asobiba.reversi.view.board.PlayerLabels;
import org.asobiba.reversi.view.board.ReversiBoard;
import org.asobiba.reversi.view.school.practice.ClassicRating;
import org.asobiba.reversi.view.study.StudyRequest;
import org.asobiba.ui.Table;

/** Runs one classic board, and holds what the rules do not know: the discs' motion, hints and the opening's name. */
final class ClassicController {
    private static final Messages MESSAGES = Messages.beside(ClassicController.class);

    private final Table<ClassicMove, ClassicBoard> table;
    private final ClassicLinks links;
    private final PlayerLabels players;
    private final ReversiBoard display;
    private final MoveAdvisor advisor;
    private Optional<Opening> opening = Optional.empty();

    ClassicController(Table<ClassicMove, ClassicBoard> table, ClassicLinks links) {
        this.table = table;
        this.links = links;
        players = new PlayerLabels(table, board().settings().people());
        // During the computer's turn a square is sent all the same, for the rules to refuse.
        display =
                new ReversiBoard(Effects.of(table), board().position(), square -> play(new ClassicMove.Place(square)));
        advisor = new MoveAdvisor(table.background(), this::adviceArrived);
        follow();
    }

    ClassicBoard board() {
        return table.view();
    }

    PlayerLabels players() {
        return players;
    }

    ReversiBoard display() {
        return display;
    }

    boolean isForSmallChild() {
        return table.isForSmallChild();
    }

    /** The values to write on the legal moves, best first. A small child is shown no figures. */
    List<MoveValue> values() {
        return isForSmallChild() ? List.of() : advisor.values(board());
    }

    /** The move that is hinted, once it has been both asked for and found. */
    Optional<Square> hint() {
        return advisor.hint(board()).map(reason -> reason.line().get(0));
    }

    /** Why that move is good. A small child is not told, since a reason names squares. */
    Optional<Reason> reason() {
        return advisor.hint(board()).filter(reason -> !isForSmallChild());
    }

    Optional<Text> hintInWords() {
        return reason().map(reason -> MESSAGES.text("status.hint", reason.words()))
                .or(() -> hint().map(square -> MESSAGES.text("status.hint.child")));
    }

    /** The last named opening that the game has gone through. */
    Optional<Opening> opening() {
        return opening;
    }

    GameRecord record() {
        Line line = board().line();
        RecordDetails details = new RecordDetails(
                players.bareName(DiscColour.BLACK),
                players.bareName(DiscColour.WHITE),
                "Asobiba",
                LocalDate.now().toString());
        return new GameRecord(
                line.start(),
                line.squares(),
                details.withTermination(board().outOfTime().map(Termination::time)));
    }

    /** Called after each event. */
    void gameChanged() {
        Optional<Opening> before = opening;
        follow();
        opening.filter(named -> !opening.equals(before))
                .ifPresent(named -> table.narrate(MESSAGES.text("said.opening", named.name())));
        if (endsRated()) {
            links.awaitRating(this::suggestOpponent);
        }
    }

    void ask(Help help) {
        play(help);
    }

    /** Opens the game in Study, which reviews it if it is over. One that goes on counts as helped from here. */
    void study() {
        ClassicBoard board = board();
        if (!board.isOver()) {
            play(Help.STUDY);
        }
        Set<DiscColour> own = Stream.of(DiscColour.values())
                .filter(board.settings().people()::play)
                .collect(Collectors.toSet());
        Optional<Duration> review =
                Optional.of(table.option(ReversiOptions.THINKING_TIME)).filter(time -> board.isOver());
        links.study(new StudyRequest.Game(record(), own, review));
    }

    void studyClipboard() {
        links.study(new StudyRequest.Paste());
    }

    private void play(ClassicMove move) {
        HumanSides people = board().settings().people();
        table.play(ColourSeats.of(people == HumanSides.BOTH ? board().position().toMove() : people.first()), move);
    }

    private void follow() {
        Line line = board().line();
        display.show(
                line.end(),
                line.last().stream()
                        .flatMap(last -> Stream.concat(
                                Stream.of(last.square()),
                                line.lastOf(last.colour().opponent()).stream()))
                        .toList());
        opening =
                line.length() == 0 || isForSmallChild() ? Optional.empty() : Openings.of(line.start(), line.squares());
        if (!table.isReplay()) {
            advisor.follow(board());
        }
    }

    private boolean endsRated() {
        ClassicBoard board = board();
        return board.isOver()
                && !board.assistance().used()
                && board.settings().isEven()
                && board.settings().people() != HumanSides.BOTH
                && !table.isReplay()
                && !isForSmallChild();
    }

    private void suggestOpponent(PlayerRating rating) {
        if (endsRated() && rating.games() > 0) {
            table.notice(MESSAGES.text(
                    "suggestion",
                    Text.of(rating.points()),
                    ClassicRating.suggested(rating).name()));
        }
    }

    private void adviceArrived() {
        hintInWords().ifPresent(table::narrate);
        table.refresh();
    }
}
