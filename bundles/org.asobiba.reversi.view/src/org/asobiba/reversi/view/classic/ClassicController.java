package org.asobiba.reversi.view.classic;

import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.view.board.DiscAnimator;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.reversi.view.work.Errand;
import org.asobiba.ui.Table;

/** One classic game at the table, with what the rules do not know: advice, a review, and the names in its record. */
final class ClassicController {
    private final Table<ClassicMove, ClassicBoard> table;
    private final Optional<RecordDetails> opened;
    private final DiscAnimator discs;
    private final MoveAdvisor advisor;
    private final Errand reviewer = new Errand("Reversi review");
    private Optional<GameReview> review = Optional.empty();
    private Position lastShown;

    /** A game that comes from an opened record begins in review. */
    ClassicController(Table<ClassicMove, ClassicBoard> table, Optional<RecordDetails> opened) {
        this.table = table;
        this.opened = opened;
        discs = new DiscAnimator(table::animate);
        advisor = new MoveAdvisor(this::adviceArrived);
        lastShown = table.view().position();
        opened.ifPresent(details -> startReview());
        followWithAdvice();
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

    /** The name in the record, or else who plays this colour here. */
    Text nameOf(DiscColour colour) {
        return opened.map(details -> colour == DiscColour.BLACK ? details.black() : details.white())
                .filter(name -> !name.isEmpty())
                .map(Text::of)
                .orElseGet(() -> ReversiTexts.player(board().settings().people(), colour));
    }

    GameRecord record() {
        Line line = board().line();
        RecordDetails details = opened.orElseGet(() -> new RecordDetails(
                nameOf(DiscColour.BLACK).get(),
                nameOf(DiscColour.WHITE).get(),
                "Asobiba",
                LocalDate.now().toString()));
        return new GameRecord(line.start(), line.squares(), details);
    }

    /** Catches up with an event. A review is of a game as it stood, so a change to the moves ends it. */
    void gameChanged() {
        if (review.filter(open -> !open.line().equals(board().line())).isPresent()) {
            endReview();
        }
        moveDiscs();
        followWithAdvice();
    }

    /** Plays a square for the person whose turn it is. Against the computer it is theirs whatever the turn. */
    void place(Square square) {
        play(new ClassicMove.Place(square));
    }

    void ask(Help help) {
        play(help);
    }

    /** A review is help, so it is kept from a game that has so far had none. */
    boolean offersReview() {
        return board().position().isOver() || board().assistance().used();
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
        table.startFrom(
                line.deal(),
                people == HumanSides.BOTH
                        ? Map.of("opponent", "person")
                        : Map.of("opponent", "computer", "colour", people == HumanSides.BLACK ? "black" : "white"));
    }

    void close() {
        advisor.close();
        reviewer.cancel();
    }

    private void play(ClassicMove move) {
        HumanSides people = board().settings().people();
        table.play(ColourSeats.of(people == HumanSides.BOTH ? board().position().toMove() : people.first()), move);
    }

    private void adviceArrived() {
        advisor.hint(board()).map(MoveAdvisor::inWords).ifPresent(table::narrate);
        table.refresh();
    }

    private void startReview() {
        GameReview started = new GameReview(board().line());
        review = Optional.of(started);
        started.analyse(reviewer, board().settings().topLevelTime(), table::refresh);
    }

    private void endReview() {
        reviewer.cancel();
        review = Optional.empty();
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
