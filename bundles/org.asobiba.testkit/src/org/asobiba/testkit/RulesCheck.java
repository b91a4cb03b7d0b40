package org.asobiba.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.text.BadInput;

/** Checks the rules under one set of options, with no match around them. */
final class RulesCheck<S, M, V, E> {
    private static final int DEALS = 150;
    private static final int STEPS_ON_A_DAMAGED_DEAL = 8;

    private final RandomPlay<S, M, V, E> randomPlay;
    private final Rules<S, M, V, E> rules;
    private final boolean realTime;
    private final boolean hasScore;
    private final Consumer<V> viewCheck;
    private final Dice dice = new Dice(1);

    RulesCheck(RandomPlay<S, M, V, E> randomPlay, boolean realTime, boolean hasScore, Consumer<V> viewCheck) {
        this.randomPlay = randomPlay;
        this.realTime = realTime;
        this.hasScore = hasScore;
        this.viewCheck = viewCheck;
        rules = randomPlay.rules();
    }

    void textForms() {
        for (int seed = 0; seed < DEALS; seed++) {
            assertLowerCaseLine(rules.deal(new Dice(seed)));
        }
        randomPlay.run(new RandomPlay.Visitor<>() {
            @Override
            public void beforeMove(S state, int seat, M move) {
                assertSurvivesText(move);
            }
        });
    }

    void purity() {
        for (int seed = 0; seed < DEALS; seed++) {
            String deal = rules.deal(new Dice(seed));
            assertEquals(deal, rules.deal(new Dice(seed)), "the same dice gave another deal");
            assertEquals(rules.start(deal), rules.start(deal), "the same deal gave another state");
        }
        randomPlay.run(new RandomPlay.Visitor<>() {
            @Override
            public void beforeMove(S state, int seat, M move) {
                assertPure(state, () -> {
                    Outcome<S, E> outcome = rules.play(state, seat, move);
                    // A text may be a lambda, so refusals compare by their words.
                    Object result = outcome instanceof Outcome.Refusal<S, E> no
                            ? no.reason().get()
                            : outcome;
                    V view = rules.view(state);
                    return List.of(result, view, rules.moves(view, seat), rules.standing(state));
                });
            }

            @Override
            public void beforeTick(S state) {
                assertPure(state, () -> rules.tick(state));
            }
        });
    }

    void ticks() {
        randomPlay.run(new RandomPlay.Visitor<>() {
            @Override
            public void beforeTick(S state) {
                Outcome.Step<S, E> step = rules.tick(state);
                if (!step.events().isEmpty()) {
                    assertTrue(
                            rules.ticksUntilChange(state).orElseThrow() <= 1,
                            () -> "the window would sleep through " + step.events());
                    return;
                }
                assertEquals(rules.standing(state), rules.standing(step.state()), "a tick changed this with no event");
                if (!realTime) {
                    assertEquals(
                            randomPlay.movers(state),
                            randomPlay.movers(step.state()),
                            "a tick passed the turn with no event");
                }
            }
        });
    }

    void anyInput() {
        RandomPlay.Visitor<S, M> visitor = new RandomPlay.Visitor<>() {
            @Override
            public void beforeMove(S state, int seat, M move) {
                assertValid(state);
                assertAnswered(state, seat, move);
                read(Fuzz.damage(rules.format(move), dice), rules::parse).ifPresent(damaged -> {
                    assertSurvivesText(damaged);
                    assertAnswered(state, seat, damaged);
                });
            }
        };
        randomPlay.run(visitor);
        for (int count = 0; count < DEALS; count++) {
            read(Fuzz.damage(rules.deal(dice), dice), rules::start).ifPresent(state -> {
                assertValid(state);
                randomPlay.from(state, STEPS_ON_A_DAMAGED_DEAL, dice, visitor);
            });
        }
    }

    private void assertAnswered(S state, int seat, M move) {
        Outcome<S, E> outcome;
        try {
            outcome = rules.play(state, seat, move);
        } catch (RuntimeException e) {
            throw new AssertionError("“" + rules.format(move) + "” threw, and should be refused", e);
        }
        if (outcome instanceof Outcome.Step<S, E> step) {
            assertValid(step.state());
        } else if (outcome instanceof Outcome.Refusal<S, E> refusal) {
            LabelCheck.assertReadable(refusal.reason());
            assertFalse(
                    rules.moves(rules.view(state), seat).contains(move),
                    () -> "“" + rules.format(move) + "” is listed, but refused: "
                            + refusal.reason().get());
        }
    }

    private void assertValid(S state) {
        Standing standing = rules.standing(state);
        assertEquals(
                hasScore ? randomPlay.seats() : 0,
                standing.scores().size(),
                "there must be one score for each seat, or none if hasScore() is false");
        standing.winner()
                .ifPresent(seat -> assertTrue(seat >= 0 && seat < randomPlay.seats(), "the winner has no seat"));
        assertTrue(
                standing.isOver()
                        || randomPlay.isTicking(state)
                        || randomPlay.movers(state).contains(true),
                () -> "the game is stuck in " + state);
        viewCheck.accept(rules.view(state));
    }

    private void assertSurvivesText(M move) {
        String text = rules.format(move);
        assertLowerCaseLine(text);
        assertEquals(move, rules.parse(text), "parse does not undo format");
    }

    private void assertPure(S state, Supplier<Object> call) {
        int before = Objects.hashCode(state);
        Object first = call.get();
        assertEquals(before, Objects.hashCode(state), "a state was changed after it was made");
        assertEquals(first, call.get(), "the same question got another answer");
    }

    private static void assertLowerCaseLine(String text) {
        assertEquals(text.toLowerCase(Locale.ROOT).strip().replaceAll("\\R", " "), text, "not one lower-case line");
    }

    private static <T> Optional<T> read(String text, Function<String, T> reader) {
        try {
            return Optional.of(reader.apply(text));
        } catch (BadInput e) {
            LabelCheck.assertReadable(e.reason());
            return Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        } catch (RuntimeException e) {
            throw new AssertionError("“" + text + "” should give BadInput or IllegalArgumentException", e);
        }
    }
}
