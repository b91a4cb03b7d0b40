package org.asobiba.akeome.model;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Outcome;
import org.asobiba.core.text.Messages;

/** Judges one move. Only the trace changes: the well waits for the next tick. */
final class TraceRules {
    private static final Messages MESSAGES = Messages.beside(TraceRules.class);

    private final AkeomeState state;
    private final AkeomeView view;
    private final List<Ball> linked;

    TraceRules(AkeomeState state) {
        this.state = state;
        view = state.view();
        linked = view.linkedBalls();
    }

    Outcome<AkeomeState, AkeomeEvent> play(AkeomeMove move) {
        if (view.over()) {
            return refuse("over");
        }
        if (move instanceof AkeomeMove.Link link) {
            return view.well().find(link.ball()).map(this::enter).orElseGet(() -> refuse("gone"));
        }
        if (move instanceof AkeomeMove.Spell spell) {
            return spell(spell.balls());
        }
        return linked.isEmpty() ? refuse("no-trace") : trace(List.of(), List.of(new AkeomeEvent.Dropped()));
    }

    private Outcome<AkeomeState, AkeomeEvent> enter(Ball ball) {
        int earlier = linked.indexOf(ball);
        if (earlier >= 0) {
            return earlier == linked.size() - 1 ? refuse("linked") : extend(linked.subList(0, earlier), ball);
        }
        if (follows(linked, ball)) {
            return extend(linked, ball);
        }
        if (linked.isEmpty()) {
            return refuse("first-letter");
        }
        if (view.fits(ball, 0)) {
            return extend(List.of(), ball);
        }
        return view.fits(ball, linked.size())
                ? refuse("too-far")
                : trace(List.of(), List.of(new AkeomeEvent.Broke(linked)));
    }

    private Outcome<AkeomeState, AkeomeEvent> spell(List<Integer> ids) {
        List<Ball> balls = view.balls(ids);
        int length = view.settings().word().length();
        boolean isWord = ids.size() == length
                && balls.size() == length
                && IntStream.range(0, length).allMatch(at -> follows(balls.subList(0, at), balls.get(at)));
        return isWord ? extend(balls.subList(0, length - 1), balls.get(length - 1)) : refuse("no-word");
    }

    private boolean follows(List<Ball> before, Ball ball) {
        return view.fits(ball, before.size())
                && !before.contains(ball)
                && (before.isEmpty() || before.get(before.size() - 1).place().touches(ball.place()));
    }

    private Outcome<AkeomeState, AkeomeEvent> extend(List<Ball> before, Ball ball) {
        List<Integer> ids =
                Stream.concat(before.stream(), Stream.of(ball)).map(Ball::id).toList();
        return trace(ids, List.of(new AkeomeEvent.Linked(ball, before.size())));
    }

    private Outcome<AkeomeState, AkeomeEvent> trace(List<Integer> ids, List<AkeomeEvent> events) {
        boolean whole = ids.size() == view.settings().word().length();
        Trace trace = whole ? view.trace().finishing(ids) : view.trace().linking(ids);
        return new Outcome.Step<>(new AkeomeState(view.with(trace), state.dice(), state.arrived()), events);
    }

    private static Outcome<AkeomeState, AkeomeEvent> refuse(String reason) {
        return new Outcome.Refusal<>(MESSAGES.text("refused." + reason));
    }
}
