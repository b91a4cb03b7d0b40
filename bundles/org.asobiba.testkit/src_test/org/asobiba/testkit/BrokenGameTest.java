package org.asobiba.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.Outcome;
import org.asobiba.core.Player;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Each test breaks the toy game in one way, and the contract must notice. */
class BrokenGameTest {
    @Test
    void twinLevelsAreNoticed() {
        Guess game = new Guess() {
            @Override
            public OptionSheet sheet() {
                return new OptionSheet(List.of(BOARD), List.of(Level.named("easy"), Level.named("hard")), "easy");
            }
        };
        assertCaught(game, GameContract::everyLevelIsValidAndDistinct, "same values");
    }

    @Test
    void missingLabelsAreNamed() {
        Guess game = new Guess() {
            @Override
            public OptionSheet sheet() {
                return new OptionSheet(List.of(BOARD), List.of(Level.named("english"), Level.named("none")), "none");
            }
        };
        assertCaught(
                game,
                GameContract::everyLabelExistsInEnglishAndJapanese,
                "level.english in Japanese, guess.level.none in English");
    }

    @Test
    void capitalLettersAreNoticed() {
        Guess game = new Guess() {
            @Override
            public String format(Integer move) {
                return "D" + move;
            }
        };
        assertCaught(game, GameContract::movesAndDealsSurviveAsLowerCaseText, "lower-case");
    }

    @Test
    void aMoveThatChangesInTextIsNoticed() {
        Guess game = new Guess() {
            @Override
            public Integer parse(String text) {
                return Math.min(7, super.parse(text));
            }
        };
        assertCaught(game, GameContract::movesAndDealsSurviveAsLowerCaseText, "does not undo");
    }

    @Test
    void rulesWithAMemoryAreNoticed() {
        Guess game = new Guess() {
            private int calls;

            @Override
            String report(State state, int move) {
                return "call " + calls++;
            }
        };
        assertCaught(game, GameContract::rulesArePure, "another answer");
        assertCaught(game, GameContract::replayEqualsLivePlay, "events of a replay");
    }

    @Test
    void aSilentTickIsNoticed() {
        Guess game = new Guess() {
            @Override
            public Outcome.Step<State, String> tick(State state) {
                return new Outcome.Step<>(super.tick(state).state(), List.of());
            }
        };
        assertCaught(game, GameContract::ticksAnnounceWhatTheyChange, "no event");
    }

    @Test
    void aParserThatCrashesIsNoticed() {
        Guess game = new Guess() {
            @Override
            public Integer parse(String text) {
                return super.parse("d" + text.charAt(1));
            }
        };
        assertCaught(game, GameContract::anyInputLeavesAValidStateOrAClearRefusal, "should give BadInput");
    }

    @Test
    void aGameThatSticksIsNoticed() {
        Guess game = new Guess() {
            @Override
            public OptionalInt ticksUntilChange(State state) {
                return OptionalInt.empty();
            }
        };
        assertCaught(game, GameContract::anyInputLeavesAValidStateOrAClearRefusal, "stuck");
        assertCaught(game, GameContract::aResumedMatchGoesOn, "stands still");
    }

    @Test
    void aSecretInAnEventIsNoticed() {
        Guess game = new Guess() {
            @Override
            String report(State state, int move) {
                return "off by " + (move - state.hidden());
            }
        };
        assertCaught(game, contract -> runAll(contract.secretsNeverReachAViewOrEvent()), "an event gives away");
    }

    @Test
    void aSecretInTheViewIsNoticed() {
        Guess game = new Guess() {
            @Override
            public View view(State state) {
                return new View(
                        state.hidden(), state.shown().delay(), state.shown().found());
            }
        };
        assertCaught(game, contract -> runAll(contract.secretsNeverReachAViewOrEvent()), "view gives away");
    }

    @Test
    void aChangeThatAltersAnOldSaveIsNoticed() {
        Guess game = new Guess() {
            @Override
            public State start(String deal) {
                return new State(parse(deal), new View(1, 0, false));
            }
        };
        assertCaught(game, contract -> runAll(contract.oldSavesLoad()), "ends differently");
    }

    @Test
    void aFaultThatShowsOnlyLateInALongGameIsNoticed() {
        Guess game = new Guess() {
            private int calls;

            @Override
            public State start(String deal) {
                return new State(parse(deal), new View(0, 200, false));
            }

            @Override
            String report(State state, int move) {
                return state.shown().tries() > 45 ? "call " + calls++ : "tried";
            }
        };
        assertCaught(game, GameContract::replayEqualsLivePlay, "events of a replay");
    }

    @Test
    void whatIsNotDeclaredIsSkippedWithItsReason() {
        GameContract<?, ?, ?> bare = new GameContract<Integer, Guess.View, String>() {
            @Override
            protected Game<Integer, Guess.View, String> game() {
                return new Guess();
            }
        };
        assertThatThrownBy(() -> runAll(bare.secretsNeverReachAViewOrEvent()))
                .isNotInstanceOf(AssertionError.class)
                .hasMessageContaining("secrets()");
        assertThatThrownBy(() -> runAll(bare.oldSavesLoad()))
                .isNotInstanceOf(AssertionError.class)
                .hasMessageContaining("oldSaves()");
    }

    @Test
    void fourStarsAreNoticed() {
        Guess game = new Guess() {
            @Override
            public int stars(String level, int score, boolean won) {
                return score < 2 ? 4 : 1;
            }
        };
        assertCaught(game, GameContract::starsPickersAndSeatsAreSound, "4 stars");
    }

    @Test
    void aPickerWithAMissingLabelOrAnUnknownOptionIsNoticed() {
        assertCaught(
                withItem(new Guess().messages().text("none"), Preset.of(Guess.DIGITS, 3)),
                GameContract::starsPickersAndSeatsAreSound,
                "the label of");
        assertCaught(
                withItem(Text.of("Big"), Preset.of(Option.toggle("big", false), true)),
                GameContract::starsPickersAndSeatsAreSound,
                "no option “big”");
    }

    @Test
    void seatingThatIgnoresThePlayersIsNoticed() {
        Guess game = new Guess() {
            @Override
            public List<Player> players(Options options) {
                return Collections.nCopies(options.get(DIGITS), Player.PERSON);
            }

            @Override
            public Optional<Options> withPlayers(List<Player> players, Options options) {
                return Optional.of(options);
            }
        };
        assertCaught(game, GameContract::starsPickersAndSeatsAreSound, "not the reverse");
    }

    @Test
    void aSeatOptionThatIsNotOnTheSheetIsNoticed() {
        Guess game = new Guess() {
            @Override
            public List<Option<?>> seatOptions(int seat) {
                return List.of(Option.toggle("peek", false));
            }
        };
        assertCaught(game, GameContract::starsPickersAndSeatsAreSound, "not on the sheet");
    }

    private static Guess withItem(Text label, Preset values) {
        return new Guess() {
            @Override
            public List<Picker> pickers(Options options) {
                return List.of(new Picker("size", Text.of("Size"), List.of(new Picker.Item(label, values))));
            }
        };
    }

    private static void runAll(Stream<DynamicTest> tests) throws Throwable {
        for (DynamicTest test : tests.toList()) {
            test.getExecutable().execute();
        }
    }

    private static void assertCaught(Guess broken, ThrowingConsumer<GameContract<?, ?, ?>> check, String complaint) {
        GameContract<?, ?, ?> contract = new SoundGameTest() {
            @Override
            protected Game<Integer, Guess.View, String> game() {
                return broken;
            }
        };
        assertThatThrownBy(() -> check.accept(contract))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(complaint);
    }
}
