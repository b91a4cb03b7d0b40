package org.asobiba.akeome.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.asobiba.core.Dice;

/** Throws right, wrong and senseless moves at games, and checks every ball against the rules after each. */
class AnyInputTest {
    private static final List<String> WORDS = List.of("あけおめ", "ここあ", "ももも", "しんねんかい");

    @Property(tries = 40, seed = "2020")
    void noBallAppearsOrVanishesButByTheRulesAndNoInputCorruptsTheBoard(@ForAll long seed) {
        Dice dice = new Dice(seed);
        AkeomeSettings.Waves waves = new AkeomeSettings.Waves(4 + dice.nextInt(18), 50, dice.nextInt(5), 0);
        TestGame table =
                new TestGame(TestGame.settings(dice.pick(WORDS).orElseThrow(), waves, 5), String.valueOf(seed));
        for (int tick = 0; tick < 300 && !table.view().over(); tick++) {
            for (int moves = dice.nextInt(4); moves > 0; moves--) {
                Well before = table.view().well();
                table.play(anyMove(table.view(), dice));
                assertThat(table.view().well()).isSameAs(before);
                checkTrace(table.view());
            }
            AkeomeView before = table.view();
            table.events().clear();
            table.tick(1);
            checkTick(before, table.events(), table.view());
            checkTrace(table.view());
        }
    }

    private static AkeomeMove anyMove(AkeomeView view, Dice dice) {
        List<Ball> balls = view.well().balls();
        List<Ball> fitting = balls.stream()
                .filter(ball -> view.fits(ball, view.trace().linked().size()))
                .toList();
        AkeomeMove senseless = new AkeomeMove.Link(dice.nextInt(200));
        return switch (dice.nextInt(24)) {
            case 0 -> new AkeomeMove.LetGo();
            case 1 ->
                dice.pick(view.words()).<AkeomeMove>map(AkeomeMove.Spell::of).orElse(senseless);
            case 2 -> AkeomeMove.Spell.of(dice.shuffled(balls).subList(0, Math.min(balls.size(), dice.nextInt(8))));
            case 3, 4 -> senseless;
            default ->
                dice.pick(fitting)
                        .<AkeomeMove>map(ball -> new AkeomeMove.Link(ball.id()))
                        .orElse(senseless);
        };
    }

    private static void checkTrace(AkeomeView view) {
        Set<Integer> used = new HashSet<>();
        List<List<Integer>> words = new ArrayList<>(view.trace().finished());
        words.add(view.trace().linked());
        for (List<Integer> word : words) {
            for (int position = 0; position < word.size(); position++) {
                Ball ball = view.well().find(word.get(position)).orElseThrow();
                assertThat(used.add(ball.id()) && ball.spells(view.settings().word(), position))
                        .isTrue();
            }
        }
    }

    private static void checkTick(AkeomeView before, List<AkeomeEvent> events, AkeomeView after) {
        Map<Integer, Ball> expected = new TreeMap<>();
        before.well().balls().forEach(ball -> expected.put(ball.id(), ball));
        int words = 0;
        int count = before.timers().sinceWord() + 1;
        for (AkeomeEvent event : events) {
            if (event instanceof AkeomeEvent.WaveCame wave) {
                assertThat(before.timers().untilWave()).isEqualTo(1);
                wave.balls()
                        .forEach(ball ->
                                assertThat(expected.put(ball.id(), ball)).isNull());
            } else if (event instanceof AkeomeEvent.Swept swept) {
                assertThat(count).isEqualTo(10);
                assertThat(swept.balls())
                        .allMatch(ball -> !ball.isGold() && ball.place().row() >= 7);
                swept.balls().forEach(ball -> expected.put(ball.id(), ball.turnedInto(Ball.Kind.BLESSING, 0)));
            } else if (event instanceof AkeomeEvent.Vanished) {
                assertThat(count).isEqualTo(16);
                expected.values().removeIf(Ball::isGold);
            } else if (event instanceof AkeomeEvent.WordMade made) {
                assertThat(before.trace().finished())
                        .contains(AkeomeMove.Spell.of(made.balls()).balls());
                made.balls().forEach(ball -> expected.put(ball.id(), ball));
                words++;
            }
        }
        assertThat(after.years()).isEqualTo(before.years() + words);
        if (!after.over()) {
            assertThat(new HashSet<>(after.well().balls())).isEqualTo(fallen(expected.values()));
        }
    }

    /** Falling, stated another way: a ball moves if there is a gap anywhere below it. */
    private static Set<Ball> fallen(Collection<Ball> balls) {
        Set<Place> taken = balls.stream().map(Ball::place).collect(Collectors.toSet());
        assertThat(taken).hasSameSizeAs(balls);
        return balls.stream()
                .map(ball -> IntStream.range(ball.place().row(), 10)
                                .allMatch(row ->
                                        taken.contains(new Place(ball.place().column(), row)))
                        ? ball.atRest()
                        : ball.lowered())
                .collect(Collectors.toSet());
    }
}
