package org.asobiba.reversi.view.school.lessons;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.lessons.Lesson;
import org.asobiba.reversi.school.lessons.LessonLine;
import org.asobiba.reversi.school.lessons.LessonProgress;
import org.asobiba.reversi.school.lessons.LessonStep;
import org.asobiba.reversi.school.lessons.LessonStep.Find;
import org.asobiba.reversi.school.lessons.LessonStep.Move;
import org.asobiba.reversi.school.lessons.LessonStep.Watch;
import org.asobiba.reversi.school.lessons.Lessons;
import org.asobiba.reversi.school.lessons.StoredStars;
import org.asobiba.reversi.view.school.ExercisePanel;
import org.asobiba.reversi.view.school.ExerciseScreen;
import org.asobiba.reversi.view.school.ExerciseScreen.Marks;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.Sound;
import org.asobiba.ui.widgets.Widgets.StandardIcon;
import org.eclipse.swt.widgets.Composite;

/** Takes a learner through one lesson. Nothing goes on by itself but a line, so there is always time to read. */
final class LessonPlayer {
    private static final Messages MESSAGES = LessonsSection.MESSAGES;

    private static final Duration BEFORE_REPLAY = Duration.ofMillis(700);

    private final SchoolTab school;
    private final Lesson lesson;
    private final int place;
    private final ExerciseScreen screen;
    private final ExercisePanel panel;
    private final Set<LessonStep> slips = new HashSet<>();
    private LessonStep step;
    private long found;

    private LessonPlayer(Composite page, SchoolTab school, Lesson lesson) {
        this.school = school;
        this.lesson = lesson;
        place = Lessons.IDS.indexOf(lesson.id());
        screen = new ExerciseScreen(page, school.site(), lesson.title(), () -> LessonsSection.showMenu(school, place));
        panel = screen.panel();
        step = lesson.steps().get(0);
        ask();
    }

    static void start(SchoolTab school, Lesson lesson) {
        school.show(page -> new LessonPlayer(page, school, lesson).screen);
    }

    private void ask() {
        screen.setUp(step.position(), step.learner(), step.lastMoves());
        panel.setProgress(index(), lesson.steps().size());
        panel.say(Text.NONE, step.question());
        screen.mark(questionMarks());
        if (step.task() instanceof Watch watch) {
            panel.offerMain(MESSAGES.text("watch"), StandardIcon.NEXT, () -> watch(watch.line()));
        } else if (step.task() instanceof Move move) {
            screen.askForMove(move.choices(), square -> answer(move, square));
            panel.offerHint(() -> hint(move.rightMoves()));
        } else if (step.task() instanceof Find find) {
            screen.askForSquare(square -> point(find, square));
            panel.say(Text.NONE, withCount(find));
            panel.offerHint(() -> hint(Long.lowestOneBit(find.squares() & ~found)));
        }
    }

    private void hint(long squares) {
        slips.add(step);
        screen.mark(questionMarks().and(Marks.hint(squares)));
        panel.announce(MESSAGES.text("hint", Text.of(Square.in(squares).get(0))));
    }

    private void answer(Move move, Square square) {
        LessonLine line = move.answerTo(square);
        screen.playOut(line.moves(), () -> {
            if (square.isIn(move.rightMoves())) {
                succeed(MESSAGES.text("right"), line);
            } else {
                fail(LessonMarks.of(line), line.words());
            }
            if (line.moves().size() > 1) {
                offerReplay(() -> answer(move, square));
            }
        });
    }

    private void watch(LessonLine line) {
        screen.playOut(line.moves(), () -> {
            succeed(Text.NONE, line);
            offerReplay(() -> watch(line));
        });
    }

    private void offerReplay(Runnable playAgain) {
        panel.offerSecond(MESSAGES.text("watch-again"), StandardIcon.AGAIN, () -> {
            screen.setUp(step.position(), step.learner(), step.lastMoves());
            screen.after(BEFORE_REPLAY, playAgain);
        });
    }

    private void point(Find find, Square square) {
        if (square.isIn(find.squares())) {
            found |= square.bit();
            screen.mark(questionMarks());
            if (found == find.squares()) {
                screen.rest();
                succeed(MESSAGES.text("right"), questionMarks(), List.of());
            } else {
                school.site().sound(Sound.FLIP);
                panel.say(Text.NONE, withCount(find));
            }
            return;
        }
        slips.add(step);
        List<Square> refutation = find.refutations().getOrDefault(square, List.of());
        if (refutation.isEmpty()) {
            screen.refuse(square, step.advice());
        } else {
            screen.playOut(
                    refutation,
                    () -> fail(
                            LessonMarks.ringed(square.bit()).and(LessonMarks.numbered(refutation)),
                            List.of(MESSAGES.text("turned"))));
        }
    }

    private void succeed(Text headline, LessonLine line) {
        succeed(headline, LessonMarks.of(line), line.words());
    }

    private void succeed(Text headline, Marks marks, List<Text> facts) {
        screen.mark(marks);
        school.site().sound(Sound.MATCH);
        panel.setProgress(index() + 1, lesson.steps().size());
        panel.say(headline, sentences(facts, step.explanation()));
        panel.offerNext(this::next);
    }

    private void fail(Marks marks, List<Text> facts) {
        slips.add(step);
        screen.mark(marks);
        panel.say(MESSAGES.text("wrong"), sentences(facts, step.advice()));
        panel.offerRetry(this::ask);
    }

    private void next() {
        found = 0;
        if (index() + 1 < lesson.steps().size()) {
            step = lesson.steps().get(index() + 1);
            ask();
        } else {
            finish();
        }
    }

    private void finish() {
        int stars = StoredStars.forSlips(slips.size());
        screen.rest();
        school.site().sound(Sound.WIN);
        panel.say(MESSAGES.text("done"), lesson.moral());
        panel.showAward(
                school.site().award(stars, new LessonProgress(school.site().record()).after(lesson.id(), stars)));
        panel.offerSecond(MESSAGES.text("again"), StandardIcon.AGAIN, () -> start(school, lesson));
        if (place + 1 < Lessons.IDS.size()) {
            panel.offerMain(
                    MESSAGES.text("next-lesson"),
                    StandardIcon.NEXT,
                    () -> school.prepare(() -> Lessons.load(Lessons.IDS.get(place + 1)), next -> start(school, next)));
        } else {
            panel.offerNext(school::showMenu);
        }
    }

    private int index() {
        return lesson.steps().indexOf(step);
    }

    private Marks questionMarks() {
        Marks marks = LessonMarks.ringed(step.marked());
        if (step.task() instanceof Move move
                && move.choices() != step.position().moveMask()) {
            return marks.and(LessonMarks.choices(move.choices()));
        }
        return step.task() instanceof Find find ? marks.and(LessonMarks.found(find.target(), found)) : marks;
    }

    private Text withCount(Find find) {
        return Text.join("\n", List.of(step.question(), MESSAGES.text("left", Long.bitCount(find.squares() & ~found))));
    }

    private static Text sentences(List<Text> facts, Text last) {
        return Text.join("\n", Stream.concat(facts.stream(), Stream.of(last)).toList());
    }
}
