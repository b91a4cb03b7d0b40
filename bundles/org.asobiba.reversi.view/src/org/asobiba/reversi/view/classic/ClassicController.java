package org.asobiba.reversi.view.classic;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.Background;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.preferences.ReversiOptions;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.view.board.DiscAnimator;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.PlayerLabels;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Drawing;

/** Runs one classic board, and holds what the rules do not know: hints, a review, and the names in its record. */
final class ClassicController {
    private final Table<ClassicMove, ClassicBoard> table;
    private final ReviewMemory memory;
    private final Optional<RecordDetails> opened;
    private final PlayerLabels players;
    private final DiscAnimator discs;
    private final MoveAdvisor advisor;
    private Optional<GameReview> review = Optional.empty();
    private Optional<Background.Task> analysis = Optional.empty();
    private Position lastShown;

    ClassicController(Table<ClassicMove, ClassicBoard> table, ReviewMemory memory) {
        this.table = table;
        this.memory = memory;
        ReviewMemory.Note note =
                table.isReplay() ? ReviewMemory.Note.PLAIN : memory.open(table.variety(), table.view());
        opened = note.record();
        players = new PlayerLabels(table, table.view().settings().people());
        discs = new DiscAnimator(table::animate);
        advisor = new MoveAdvisor(table.background(), this::adviceArrived);
        lastShown = table.view().position();
        if (note.inReview() && offersReview()) {
            startReview();
        }
        followWithAdvice();
    }

    PlayerLabels players() {
        return players;
    }

    boolean isForSmallChild() {
        return table.isForSmallChild();
    }

    boolean marksMoves() {
        return table.option(ReversiOptions.MARKERS);
    }

    /** The values to write on the legal moves, best first. A small child is shown no figures. */
    List<MoveValue> values() {
        return isForSmallChild() ? List.of() : advisor.values(board());
    }

    Text hintInWords(Square hint) {
        return Messages.beside(ClassicController.class)
                .text(isForSmallChild() ? "status.hint.child" : "status.hint", Text.of(hint));
    }

    ClassicBoard board() {
        return table.view();
    }

    MoveAdvisor advisor() {
        return advisor;
    }

    Optional<GameReview> review() {
        return review;
    }

    /** The moves whose discs are on show: the game's, or those up to the point under review. */
    Line shown() {
        return review.map(open -> open.line().first(open.at())).orElseGet(() -> board().line());
    }

    DiscAnimator discs() {
        return discs;
    }

    /** The name in the record, or else that of whoever plays this colour here. */
    Text nameOf(DiscColour colour) {
        return opened.map(details -> colour == DiscColour.BLACK ? details.black() : details.white())
                .map(name -> name.isEmpty() ? ReversiTexts.name(colour) : Text.of(name))
                .orElseGet(() -> players.name(colour));
    }

    /** The players of a record are not the people at the table, so they have no faces. */
    Drawing badgeOf(DiscColour colour) {
        return opened.isPresent() ? DiscArt.badge(colour) : players.badge(colour);
    }

    Text detailOf(DiscColour colour, Text doing) {
        return opened.isPresent() ? doing : players.detail(colour, doing);
    }

    /** The result in a few words, where the frame's own will not do. */
    Optional<Text> headline() {
        Position end = board().position();
        return opened.isPresent()
                ? end.leader().map(winner -> ReversiTexts.wins(nameOf(winner)))
                : players.headline(end);
    }

    GameRecord record() {
        Line line = board().line();
        RecordDetails details = opened.orElseGet(() -> new RecordDetails(
                players.bareName(DiscColour.BLACK),
                players.bareName(DiscColour.WHITE),
                "Asobiba",
                LocalDate.now().toString()));
        return new GameRecord(line.start(), line.squares(), details);
    }

    /** Called after each event. A review covers one list of moves, so it ends if the moves change. */
    void gameChanged() {
        if (review.filter(open -> !open.line().equals(board().line())).isPresent()) {
            endReview();
        }
        moveDiscs();
        followWithAdvice();
    }

    /** Plays a square for the person to move. During the computer's turn it is sent all the same, for the rules to refuse. */
    void place(Square square) {
        play(new ClassicMove.Place(square));
    }

    void ask(Help help) {
        play(help);
    }

    /** A review shows the best moves, so a game in progress has one only if it already counts as helped. */
    boolean offersReview() {
        return !isForSmallChild()
                && (board().position().isOver() || board().assistance().used());
    }

    /** Looks at the position after so many moves, starting the review if need be. */
    void reviewAt(int moves) {
        if (review.isEmpty() && offersReview()) {
            startReview();
        }
        review.ifPresent(open -> {
            open.goTo(moves);
            table.narrate(open.commentary());
        });
        moveDiscs();
        table.refresh();
    }

    void stepReview(int moves) {
        review.ifPresent(open -> reviewAt(open.at() + moves));
    }

    void showNextMistake() {
        review.flatMap(GameReview::nextMistake).ifPresent(mistake -> reviewAt(mistake.index()));
    }

    void closeReview() {
        endReview();
        moveDiscs();
        table.refresh();
    }

    /** Replaces this game with one that goes on from the end of a line. */
    void playOn(Line line, HumanSides people) {
        memory.expect(ReviewMemory.Note.PLAIN);
        table.startFrom(line.deal(), ReversiOptions.seating(people));
    }

    /** Replaces this game with a record in review. Both colours go to people, so that the computer does not play on. */
    void openRecord(GameRecord game) {
        memory.expect(new ReviewMemory.Note(Optional.of(game.details()), true));
        table.startFrom(Line.of(game.start(), game.moves()).deal(), ReversiOptions.seating(HumanSides.BOTH));
    }

    private void play(ClassicMove move) {
        HumanSides people = board().settings().people();
        table.play(ColourSeats.of(people == HumanSides.BOTH ? board().position().toMove() : people.first()), move);
    }

    private void adviceArrived() {
        advisor.hint(board()).map(this::hintInWords).ifPresent(table::narrate);
        table.refresh();
    }

    private void startReview() {
        GameReview started = new GameReview(board().line());
        review = Optional.of(started);
        analysis = Optional.of(started.analyse(
                table.background(), Duration.ofMillis(table.option(ReversiOptions.THINKING_TIME)), table::refresh));
        memory.remember(table.variety(), new ReviewMemory.Note(opened, true));
        table.keepForLater();
    }

    private void endReview() {
        analysis.ifPresent(Background.Task::cancel);
        review = Optional.empty();
        memory.remember(table.variety(), new ReviewMemory.Note(opened, false));
    }

    private void moveDiscs() {
        Position now = shown().end();
        discs.change(lastShown, now);
        lastShown = now;
    }

    private void followWithAdvice() {
        if (!table.isReplay()) {
            advisor.follow(board());
        }
    }
}
