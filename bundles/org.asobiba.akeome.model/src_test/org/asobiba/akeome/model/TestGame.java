package org.asobiba.akeome.model;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.asobiba.core.Outcome;

/** A game under test, with boards drawn as text. */
final class TestGame {
    static final AkeomeSettings ORIGINAL = settings("あけおめ", new AkeomeSettings.Waves(21, 50, 0, 0), 0);
    static final AkeomeSettings.Waves NO_WAVES = new AkeomeSettings.Waves(21, 0, 0, 0);

    private final AkeomeRules rules;
    private final List<AkeomeEvent> events = new ArrayList<>();
    private AkeomeState state;
    private String refusal = "";

    TestGame(AkeomeSettings settings, String deal) {
        rules = new AkeomeRules(settings);
        state = rules.start(deal);
    }

    static AkeomeSettings settings(String word, AkeomeSettings.Waves waves, int hintTicks) {
        Word letters = Word.of(word);
        Word answer = Word.of("謹賀新年迎春".substring(0, letters.length()));
        return new AkeomeSettings(
                new AkeomeSettings.Size(8, 10),
                Duration.ofMillis(100),
                waves,
                new AkeomeSettings.Celebration(10, 16, 3),
                hintTicks,
                new AkeomeSettings.Wording(letters, answer));
    }

    /** The original rules with waves off, and these rows at the bottom of the well. */
    static TestGame of(String... rows) {
        return of(settings("あけおめ", NO_WAVES, 0), rows);
    }

    static TestGame of(AkeomeSettings settings, String... rows) {
        String cells = String.join("/", rows).replace('・', '.');
        for (int position = 0; position < settings.word().length(); position++) {
            cells = cells.replace(settings.word().letter(position), String.valueOf(position + 1));
        }
        return new TestGame(settings, "1 " + cells);
    }

    AkeomeView view() {
        return state.view();
    }

    List<AkeomeEvent> events() {
        return events;
    }

    String refusal() {
        return refusal;
    }

    int idAt(int column, int row) {
        return view().well().at(column, row).orElseThrow().id();
    }

    /** Enters the balls at these cells, given as column, row, column, row and so on. */
    TestGame link(int... cells) {
        for (int index = 0; index < cells.length; index += 2) {
            play(new AkeomeMove.Link(idAt(cells[index], cells[index + 1])));
        }
        return this;
    }

    TestGame play(AkeomeMove move) {
        Outcome<AkeomeState, AkeomeEvent> outcome = rules.play(state, 0, move);
        if (outcome instanceof Outcome.Step<AkeomeState, AkeomeEvent> step) {
            take(step);
        } else if (outcome instanceof Outcome.Refusal<AkeomeState, AkeomeEvent> refused) {
            refusal = refused.reason().in(Locale.ENGLISH);
        }
        return this;
    }

    TestGame tick(int count) {
        for (int done = 0; done < count; done++) {
            take(rules.tick(state));
        }
        return this;
    }

    private void take(Outcome.Step<AkeomeState, AkeomeEvent> step) {
        state = step.state();
        events.addAll(step.events());
        refusal = "";
    }

    String traced() {
        return view().linkedBalls().stream().map(this::face).collect(Collectors.joining());
    }

    List<String> bottom(int rows) {
        return IntStream.range(10 - rows, 10).mapToObj(this::row).toList();
    }

    private String row(int row) {
        return IntStream.range(0, 8)
                .mapToObj(
                        column -> view().well().at(column, row).map(this::face).orElse("・"))
                .collect(Collectors.joining());
    }

    private String face(Ball ball) {
        return switch (ball.kind()) {
            case PLAIN -> rules.settings().word().letter(ball.letter());
            case ANSWER -> rules.settings().wording().answer().letter(ball.letter());
            case BLESSING -> "祝";
        };
    }
}
