package org.asobiba.reversi.view.school.practice;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.puzzles.Challenge;
import org.asobiba.reversi.school.puzzles.Judgement;
import org.asobiba.reversi.school.reasons.Continuation;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.view.board.ReasonMarks;
import org.asobiba.reversi.view.board.SquareMark;
import org.asobiba.reversi.view.school.ExerciseScreen;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.Sound;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.widgets.Widgets;

/** Takes a person through one puzzle or mistake on the exercise board: their moves, the answers, hints and second tries. */
final class ChallengeRun {
    /** Added to the pause that follows any move, before the other side's is played. */
    private static final Duration BEFORE_REPLY = Duration.ofMillis(350);

    private static final Duration AFTER_PASS = Duration.ofMillis(1200);

    private final ExerciseScreen screen;
    private final ActivitySite site;
    private final Background background;
    private final Challenge challenge;
    private final Host host;

    /** Where the person is to move, and goes back to after a wrong move. */
    private Position position;

    private List<Square> lastMoves;
    /** The wrong moves that have been tried in this position. */
    private long tried;

    private boolean clean = true;

    /** The search for a hint, which a move makes stale. */
    private Optional<Background.Task> hinting = Optional.empty();

    /** Sets the position up. Each run has a screen of its own, whose background work ends with it. */
    ChallengeRun(ExerciseScreen screen, Background background, ActivitySite site, Challenge challenge, Host host) {
        this.screen = screen;
        this.background = background;
        this.site = site;
        this.challenge = challenge;
        this.host = host;
        position = challenge.position();
        lastMoves = challenge.lastMove().stream().toList();
    }

    /** Shows the position and the task. */
    void start(Text head, Text task) {
        screen.setUp(position, position.toMove(), lastMoves);
        ask(head, task);
    }

    private void ask(Text head, Text body) {
        screen.askForMove(this::move);
        screen.mark(ExerciseScreen.Marks.on(tried, PracticeTexts.of("tried"), SquareMark.FORBIDDEN::paint)
                .and(host.marks()));
        screen.panel().say(head, body);
        screen.panel().offerHint(this::seekHint);
        screen.panel().offerSecond(PracticeTexts.of("skip"), Widgets.StandardIcon.NEXT, () -> host.skipped(clean));
    }

    private void seekHint() {
        stumble();
        hinting.ifPresent(Background.Task::cancel);
        Position now = position;
        hinting = Optional.of(background.start(task -> challenge.hint(now), this::showHint, never -> {}));
    }

    private void showHint(Reason reason) {
        long move = reason.line().get(0).bit();
        Position now = position;
        screen.mark(ExerciseScreen.Marks.hint(move)
                .and(noted(reason.squares(), (surface, grid) -> ReasonMarks.paint(surface, grid, now, reason))));
        screen.panel().say(PracticeTexts.of("hint.head"), reason.words());
    }

    /** The move shows at once, while it is judged. */
    private void move(Square square) {
        // The keyboard's cursor is still on the wrong move after Try again, so one Space too many would repeat it.
        if (square.isIn(tried)) {
            screen.refuse(square, PracticeTexts.of("tried.refusal"));
            return;
        }
        hinting.ifPresent(Background.Task::cancel);
        Position before = position;
        CompletableFuture<Judgement> judged = new CompletableFuture<>();
        background.start(task -> challenge.judge(before, square), judged::complete, never -> {});
        screen.panel().say(Text.NONE, Text.NONE);
        screen.playOut(List.of(square), () -> {
            if (!judged.isDone()) {
                screen.panel().say(Text.NONE, PracticeTexts.of("checking"));
            }
            judged.thenAccept(judgement -> site.guarded(() -> answer(judgement)).run());
        });
    }

    private void answer(Judgement judgement) {
        List<Square> rest = judgement.line().subList(1, judgement.line().size());
        if (judgement.kind() == Judgement.Kind.WRONG) {
            stumble();
            screen.panel()
                    .say(PracticeTexts.of("wrong.head"), rest.isEmpty() ? Text.NONE : PracticeTexts.of("wrong.watch"));
        }
        Duration wait = screen.position().mustPass() ? AFTER_PASS : rest.isEmpty() ? Duration.ZERO : BEFORE_REPLY;
        screen.after(wait, () -> screen.playOut(rest, () -> conclude(judgement)));
    }

    private void conclude(Judgement judgement) {
        List<Square> line = judgement.line();
        switch (judgement.kind()) {
            case GO_ON -> {
                position = new Continuation(position, line).end();
                lastMoves = List.of(line.get(line.size() - 1));
                tried = 0;
                ask(PracticeTexts.of("your-move"), judgement.words());
            }
            case SOLVED -> {
                site.sound(Sound.WIN);
                screen.mark(frames(judgement.squares()));
                host.solved(clean, judgement.words());
            }
            case WRONG -> {
                tried |= line.get(0).bit();
                screen.mark(frames(judgement.squares()));
                screen.panel().say(PracticeTexts.of("wrong.head"), judgement.words());
                screen.panel().offerRetry(() -> start(PracticeTexts.of("your-move"), PracticeTexts.of("try-another")));
            }
        }
    }

    private void stumble() {
        if (clean) {
            clean = false;
            host.missed();
        }
    }

    private static ExerciseScreen.Marks frames(long squares) {
        return noted(squares, (surface, grid) -> ReasonMarks.frame(surface, grid, squares));
    }

    /** Marks of which screen readers are told, on these squares. */
    private static ExerciseScreen.Marks noted(long squares, ExerciseScreen.Marks marks) {
        return new ExerciseScreen.Marks() {
            @Override
            public void paint(Surface surface, Grid grid) {
                marks.paint(surface, grid);
            }

            @Override
            public Text note(Square square) {
                return ReasonMarks.note(squares, square);
            }
        };
    }

    /** What keeps the score, and decides what comes next. Clean means with no wrong move and no hint. */
    interface Host {
        /** What to draw on the board while a move is asked for. */
        default ExerciseScreen.Marks marks() {
            return ExerciseScreen.Marks.NONE;
        }

        /** Hears of the first wrong move or hint. */
        void missed();

        /** Says so, and offers to go on. */
        void solved(boolean clean, Text words);

        /** Goes on without it. */
        void skipped(boolean clean);
    }
}
