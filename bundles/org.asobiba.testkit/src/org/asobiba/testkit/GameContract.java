package org.asobiba.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.Rules;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * What the platform relies on in every game, as JUnit 5 tests. Extend it in the tests of a preferences bundle and
 * give it the game. The other protected methods let it look further. Every test is seeded.
 *
 * @param <M> a move
 * @param <V> the view
 * @param <E> an event
 */
public abstract class GameContract<M, V, E> {
    /** The game under test. */
    protected abstract Game<M, V, E> game();

    /** The bots that take turns in the seeded games. They are asked very often, so leave out slow searches. */
    protected List<String> bots() {
        return List.of("random");
    }

    /** Options to try besides the levels, such as the smallest board or four players. */
    protected List<Options> otherOptions() {
        return List.of();
    }

    /** Moves that {@link Rules#moves} never lists, as text: a take-back, a cell off the board. */
    protected List<String> oddMoves() {
        return List.of();
    }

    /** Saves that earlier releases wrote. */
    protected List<OldSave> oldSaves() {
        return List.of();
    }

    /** A way to change what is hidden and nothing else, in a game that hides something. */
    protected Optional<Secrets<M>> secrets() {
        return Optional.empty();
    }

    /** Asserts what must hold of every view, whatever the input was. */
    protected void checkView(V view, Options options) {}

    /**
     * How far the opening of a game goes, in ticks. Secrets are checked within it. A whole game is cut off at a hundred
     * times this, so raise it if the bots need longer to finish.
     */
    protected int mostTicks() {
        return 120;
    }

    @Test
    final void everyLevelIsValidAndDistinct() {
        new DeclarationCheck(game()).run();
    }

    @Test
    final void starsPickersAndSeatsAreSound() {
        new TableCheck(game(), allOptions()).run();
    }

    @Test
    final void everyLabelExistsInEnglishAndJapanese() {
        new LabelCheck(game()).run();
    }

    @Test
    final void movesAndDealsSurviveAsLowerCaseText() {
        forEachRules(RulesCheck::textForms);
    }

    @Test
    final void rulesArePure() {
        forEachRules(RulesCheck::purity);
    }

    @Test
    final void ticksAnnounceWhatTheyChange() {
        forEachRules(RulesCheck::ticks);
    }

    @Test
    final void anyInputLeavesAValidStateOrAClearRefusal() {
        forEachRules(RulesCheck::anyInput);
    }

    @Test
    final void replayEqualsLivePlay() {
        matches().replays();
    }

    @Test
    final void aResumedMatchGoesOn() {
        matches().resumption();
    }

    @TestFactory
    final Stream<DynamicTest> secretsNeverReachAViewOrEvent() {
        if (secrets().isEmpty()) {
            return skipped("secrets() declares nothing hidden, so secrecy is not checked");
        }
        return secrets().stream()
                .map(secrets -> DynamicTest.dynamicTest(
                        "with other secrets", () -> matches().secrecy(secrets)));
    }

    @TestFactory
    final Stream<DynamicTest> oldSavesLoad() {
        if (oldSaves().isEmpty()) {
            return skipped("oldSaves() lists none, so a change that breaks players' saves would pass");
        }
        return oldSaves().stream()
                .map(save -> DynamicTest.dynamicTest(
                        "scores " + save.scores(), () -> matches().load(save)));
    }

    private static Stream<DynamicTest> skipped(String reason) {
        return Stream.of(DynamicTest.dynamicTest(reason, () -> assumeTrue(false, reason)));
    }

    private List<Options> allOptions() {
        OptionSheet sheet = game().sheet();
        Stream<Options> levels = sheet.levels().stream().map(level -> sheet.atLevel(Options.NONE, level.key()));
        return Stream.concat(levels, otherOptions().stream()).toList();
    }

    private MatchCheck<M, V, E> matches() {
        return new MatchCheck<>(game(), allOptions(), bots(), mostTicks());
    }

    private void forEachRules(Consumer<RulesCheck<?, M, V, E>> check) {
        Game<M, V, E> game = game();
        for (Options options : allOptions()) {
            check.accept(rulesCheck(game, game.rules(options), options));
        }
    }

    private <S> RulesCheck<S, M, V, E> rulesCheck(Game<M, V, E> game, Rules<S, M, V, E> rules, Options options) {
        List<M> odd = oddMoves().stream().map(rules::parse).toList();
        RandomPlay<S, M, V, E> play =
                new RandomPlay<>(rules, game.players(options).size(), odd);
        return new RulesCheck<>(
                play, game.pace(options) instanceof Pace.Every, game.hasScore(), view -> checkView(view, options));
    }
}
