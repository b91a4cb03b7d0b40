package org.asobiba.reversi.view.school.drills;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.asobiba.core.Dice;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.school.drills.DrillProgress;
import org.asobiba.reversi.school.drills.OpeningDrill;
import org.asobiba.reversi.school.lessons.StoredStars;
import org.asobiba.reversi.view.school.ExercisePanel;
import org.asobiba.reversi.view.school.ExerciseScreen;
import org.asobiba.reversi.view.school.ExerciseScreen.Marks;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.Sound;
import org.asobiba.ui.StarCard;
import org.asobiba.ui.widgets.Widgets.StandardIcon;
import org.eclipse.swt.widgets.Composite;

/** Plays one drill. In the named line a wrong move is tried again; after it, the first move out of the book ends the drill. */
final class DrillPlayer {
    private static final Messages MESSAGES = DrillsSection.MESSAGES;
    private static final Duration BEFORE_REPLY = Duration.ofMillis(400);

    private final SchoolTab school;
    private final OpeningDrill fresh;
    private final ExerciseScreen screen;
    private final ExercisePanel panel;
    private final Dice dice = new Dice(System.nanoTime());
    /** The numbers of the line's moves that took a hint or a second try. */
    private final Set<Integer> slips = new HashSet<>();

    private OpeningDrill drill;
    private Optional<StarCard> award = Optional.empty();

    private DrillPlayer(Composite page, SchoolTab school, OpeningDrill fresh, Runnable leave) {
        this.school = school;
        this.fresh = fresh;
        drill = fresh;
        screen = new ExerciseScreen(page, school.site(), fresh.opening().name(), leave);
        panel = screen.panel();
        restart();
    }

    static void start(SchoolTab school, Opening opening, DiscColour learner, Runnable leave) {
        school.prepare(
                () -> OpeningDrill.prepared(opening, learner),
                drill -> school.show(page -> new DrillPlayer(page, school, drill, leave).screen));
    }

    private void restart() {
        drill = fresh;
        slips.clear();
        award = Optional.empty();
        resume();
    }

    private void resume() {
        screen.setUp(
                drill.position(),
                drill.learner(),
                drill.moves().stream()
                        .skip(Math.max(0, drill.moves().size() - 1))
                        .toList());
        goOn();
    }

    private void goOn() {
        int length = drill.opening().moves().size();
        panel.setProgress(Math.min(length, drill.moves().size()), length);
        if (!drill.isInLine() && award.isEmpty()) {
            // Kept now, so that leaving in the middle of the book costs nothing.
            int stars = StoredStars.forSlips(slips.size());
            award = Optional.of(school.site()
                    .award(
                            stars,
                            new DrillProgress(school.site().record()).after(drill.opening(), drill.learner(), stars)));
            school.site().sound(Sound.MATCH);
        }
        Optional<Square> suggestion = drill.suggestion(dice);
        if (suggestion.isEmpty()) {
            finish(drill, MESSAGES.text("end-of-book"));
        } else if (drill.position().toMove() == drill.learner()) {
            ask(suggestion.get());
        } else {
            screen.after(BEFORE_REPLY, () -> advance(suggestion.get()));
        }
    }

    private void ask(Square suggestion) {
        if (drill.isInLine()) {
            panel.say(
                    Text.NONE,
                    MESSAGES.text(
                            drill.moves().isEmpty() ? "first" : "play",
                            drill.opening().name()));
        } else {
            panel.say(Openings.of(Position.START, drill.moves()).orElseThrow().name(), MESSAGES.text("go-on"));
        }
        screen.askForMove(this::answer);
        panel.offerHint(() -> {
            slips.add(drill.moves().size());
            screen.mark(Marks.hint(drill.expected()));
            panel.announce(MESSAGES.text("hint", Text.of(suggestion)));
        });
        if (drill.moves().size() <= 1) {
            panel.offerSecond(MESSAGES.text("watch"), StandardIcon.NEXT, this::watch);
        }
    }

    private void watch() {
        screen.setUp(Position.START, drill.learner(), List.of());
        panel.say(Text.NONE, MESSAGES.text("watching", drill.opening().name()));
        screen.after(
                BEFORE_REPLY,
                () -> screen.playOut(drill.opening().moves(), () -> {
                    panel.say(
                            Text.NONE,
                            MESSAGES.text("watched", namesOf(drill.opening().moves())));
                    panel.offerMain(MESSAGES.text("try"), StandardIcon.NEXT, this::restart);
                    panel.offerSecond(MESSAGES.text("watch-again"), StandardIcon.AGAIN, this::watch);
                }));
    }

    private void answer(Square move) {
        long expected = drill.expected();
        if (move.isIn(expected)) {
            advance(move);
        } else if (drill.isInLine()) {
            slips.add(drill.moves().size());
            Text reason = drill.openingAfter(move)
                    .map(other -> MESSAGES.text("other", other.name()))
                    .orElse(MESSAGES.text("not-this", drill.opening().name()));
            screen.playOut(List.of(move), () -> {
                panel.say(MESSAGES.text("wrong"), reason);
                panel.offerRetry(this::resume);
            });
        } else {
            screen.playOut(List.of(move), () -> {
                finish(drill.play(move), MESSAGES.text("left-book", namesOf(Square.in(expected))));
                screen.mark(Marks.hint(expected));
            });
        }
    }

    private void advance(Square move) {
        drill = drill.play(move);
        screen.playOut(List.of(move), this::goOn);
    }

    private void finish(OpeningDrill played, Text why) {
        screen.rest();
        panel.say(MESSAGES.text("done", drill.moves().size()), why);
        award.ifPresent(panel::showAward);
        panel.offerMain(MESSAGES.text("again"), StandardIcon.AGAIN, this::restart);
        panel.offerSecond(
                MESSAGES.text("play-on"),
                StandardIcon.NEXT,
                () -> school.site()
                        .startGame(
                                "reversi-classic",
                                "",
                                Map.of(
                                        "opponent",
                                        "computer",
                                        "colour",
                                        drill.learner().name().toLowerCase(Locale.ROOT)),
                                Line.of(Position.START, played.moves()).deal()));
    }

    private static Text namesOf(List<Square> squares) {
        return Text.join(" ", squares.stream().map(Text::of).toList());
    }
}
