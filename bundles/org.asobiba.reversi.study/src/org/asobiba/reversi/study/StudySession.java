package org.asobiba.reversi.study;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.asobiba.core.Background;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MovePath;

/**
 * An open study board, without its window. After each change it starts and stops the searches to match: none runs while
 * the board is hidden. Call it on the UI thread.
 */
public final class StudySession {
    private static final int MAX_UNDO = 100;

    private final Runnable changed;
    private final LiveValues values;
    private final ReviewRunner reviewer;
    private final WantedTask<TrialGame> computer;
    private final Deque<Study> undoable = new ArrayDeque<>();
    private Notebook notebook;
    private Optional<TrialGame> trial = Optional.empty();
    private Optional<PositionEditor> editor = Optional.empty();
    private Optional<MovePath> commented = Optional.empty();
    private boolean beforeMistake;
    private boolean shown;

    /** A session that is not shown yet, and tells of every change. */
    public StudySession(Notebook notebook, Background background, Opponent opponent, Runnable changed) {
        this.notebook = notebook;
        this.changed = changed;
        values = new LiveValues(background, changed);
        reviewer = new ReviewRunner(background, change -> set(study().with(change.apply(study().review()))));
        computer = new WantedTask<>(game -> background.start(
                task -> opponent.choose(game.level(), game.study().position(), task), this::play, reason -> {}));
    }

    /** All that is to be stored. */
    public Notebook notebook() {
        return notebook;
    }

    /** The study on the board. */
    public Study study() {
        return notebook.current();
    }

    /** The game against the computer, while there is one. */
    public Optional<TrialGame> trial() {
        return trial;
    }

    /** The position that is being set up, while there is one. */
    public Optional<PositionEditor> editor() {
        return editor;
    }

    /** Whether the tree is being studied, and not played on or replaced by the editor. */
    public boolean isStudying() {
        return trial.isEmpty() && editor.isEmpty();
    }

    /** The position on the board. */
    public Position position() {
        return editor.map(PositionEditor::position).orElseGet(() -> study().position());
    }

    /** Whether the board shows this now. A game against the computer has no values. */
    public boolean shows(Overlay overlay) {
        return notebook.overlays().contains(overlay)
                && (isStudying() || overlay == Overlay.STABLE || trial.isPresent() && overlay != Overlay.VALUES);
    }

    /** The deepest values so far for the position on the board, if they are shown. */
    public Optional<Analysis> analysis() {
        return shows(Overlay.VALUES) ? values.of(position()) : Optional.empty();
    }

    /** How far the review has come, from 0 to 1. */
    public double reviewProgress() {
        return reviewer.progress();
    }

    /** The verdict to show: on the last move, or on the next if that is a mistake which was sought out or taken back. */
    public Optional<ReviewedMove> verdict() {
        return isStudying() ? mistakeAhead().or(() -> study().review().verdict(study().at())) : Optional.empty();
    }

    /** The {@link #verdict}, if it is on a move that is not on the board yet. */
    public Optional<ReviewedMove> mistakeAhead() {
        GameReview review = study().review();
        MovePath at = study().at();
        return beforeMistake && isStudying() && review.line().startsWith(at)
                ? review.mistakes().stream()
                        .filter(move -> move.index() == at.length())
                        .findFirst()
                : Optional.empty();
    }

    /** Hears whether anybody can see the board. */
    public void setShown(boolean now) {
        shown = now;
        set(study());
    }

    /** Turns an overlay on or off. */
    public void toggle(Overlay overlay) {
        notebook = notebook.toggle(overlay);
        set(study());
    }

    /** Puts another study on the board. This one is kept among the earlier ones. */
    public void open(Study study) {
        trial = Optional.empty();
        editor = Optional.empty();
        undoable.clear();
        commented = Optional.empty();
        beforeMistake = false;
        reviewer.stop();
        notebook = notebook.open(study);
        set(study());
    }

    /** Moves about in the study, or changes its tree in a way that {@link #undo} reverses. */
    public void change(UnaryOperator<Study> change) {
        Study before = study();
        Study after = change.apply(before);
        if (!after.tree().equals(before.tree())) {
            remember(before);
        }
        commented = Optional.empty();
        if (!after.at().equals(before.at())) {
            beforeMistake = after.at().length() < before.at().length()
                    && before.at().parent().equals(after.at());
        }
        set(after);
    }

    /** Replaces the comment on the position. All that is typed there without moving is undone together. */
    public void comment(String words) {
        Study before = study();
        Study after = before.edit(before.tree().withComment(before.at(), words));
        if (!after.equals(before)) {
            if (!commented.equals(Optional.of(before.at()))) {
                remember(before);
            }
            commented = Optional.of(before.at());
            set(after);
        }
    }

    /** Whether there is a change to {@link #undo}. */
    public boolean canUndo() {
        return !undoable.isEmpty();
    }

    /** Reverses the last change to the tree. A review that was made since then stays. */
    public void undo() {
        if (canUndo()) {
            Study before = undoable.pop();
            GameReview now = study().review();
            boolean newer = before.tree().start().equals(study().tree().start())
                    && before.tree().contains(now.line())
                    && (now.line().equals(before.review().line())
                            || !before.review().line().startsWith(now.line()));
            commented = Optional.empty();
            set(newer ? before.with(now) : before);
        }
    }

    /** Plays a legal move: in the game against the computer if there is one, or else in the study. */
    public void play(Square move) {
        trial.ifPresentOrElse(game -> setTrial(game.then(move)), () -> change(study -> study.play(List.of(move))));
    }

    /** Reviews a line, unless that has been done. It is judged as by the top level with so long for a move. */
    public void review(MovePath line, Duration topLevelTime) {
        reviewer.setTopLevelTime(topLevelTime);
        if (!line.equals(study().review().line())) {
            set(study().with(GameReview.of(line)));
        }
    }

    /** Goes to the position in which a mistake was made. */
    public void showMistake(ReviewedMove mistake) {
        beforeMistake = true;
        set(study().goTo(study().review().line().first(mistake.index())));
    }

    /** Goes to the next mistake, or round to the first. */
    public void showNextMistake() {
        GameReview review = study().review();
        review.mistakeFrom(review.movesTo(study().at()) + (mistakeAhead().isPresent() ? 1 : 0))
                .ifPresent(this::showMistake);
    }

    /** Starts a game against a level, in which the person has the move. */
    public void playOn(String level) {
        remember(study());
        setTrial(new TrialGame(study(), List.of(), position().toMove(), level));
    }

    /** Replaces the game against the computer. */
    public void setTrial(TrialGame game) {
        Study played = game.study().with(study().review());
        trial = Optional.of(game);
        set(played);
    }

    /** Opens the editor on the position on the board. */
    public void setUp() {
        editor = Optional.of(new PositionEditor(position()));
        set(study());
    }

    /** Changes the position that is being set up. */
    public void edit(Consumer<PositionEditor> change) {
        editor.ifPresent(change);
        changed.run();
    }

    /** Makes a new study of the position that was set up. */
    public void finishSetUp() {
        open(new Study(GameTree.of(position()), MovePath.ROOT, GameReview.NONE, Set.of(), true));
    }

    /** Leaves the editor or the game against the computer, for the position from which it was entered. */
    public void backToStudy() {
        Study back = trial.map(game -> study().goTo(game.origin().at())).orElseGet(this::study);
        if (trial.filter(game -> game.origin().tree().equals(back.tree())).isPresent()) {
            undoable.pop();
        }
        trial = Optional.empty();
        editor = Optional.empty();
        set(back);
    }

    private void remember(Study before) {
        undoable.push(before);
        if (undoable.size() > MAX_UNDO) {
            undoable.removeLast();
        }
    }

    private void set(Study study) {
        notebook = notebook.with(study);
        boolean reviewing = shown && isStudying() && !study.review().finished();
        reviewer.want(reviewing ? Optional.of(study) : Optional.empty());
        values.want(shown && shows(Overlay.VALUES) ? Optional.of(position()) : Optional.empty(), reviewing);
        computer.want(trial.filter(game -> shown && game.awaitsComputer()));
        changed.run();
    }

    /** The computer in a {@link TrialGame}. */
    @FunctionalInterface
    public interface Opponent {
        /** A level's move in a position that has one. It runs in the background, and returns soon if cancelled. */
        Square choose(String level, Position position, Background.Task task);
    }
}
