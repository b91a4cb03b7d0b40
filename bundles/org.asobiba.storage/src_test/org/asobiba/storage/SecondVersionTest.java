package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.match.Replay;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionMigration;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.NewerVersion;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.Test;

/** What a game's first version stored, as its second reads it. */
class SecondVersionTest extends StoreFixture {
    private static final Option<Integer> TARGET = Option.whole("target", 10, 1, 99);
    private static final Option<Integer> TOP_HALVES =
            Option.whole("top-halves", 100, 2, 198).asHandicap();
    private static final Option<Integer> BONUS = Option.whole("bonus", 5, 0, 9).as(Option.Role.SETUP);
    private static final Options CUSTOM =
            Darts.EASY.with(Darts.PAR, 13).with(Darts.TOP, 40).with(Darts.NAME, "Hana");

    private final SecondDarts second = new SecondDarts(true);

    @Test
    void aSaveReplaysUnderTheOptionsThatItWasPlayedWith() {
        Replay<?, ?, ?> replay =
                Replay.finished(second, Darts.GAME.match(CUSTOM, 1, 7, 8).save());
        assertThat(replay.setup().options())
                .isEqualTo(Options.NONE.with(TARGET, 13).with(TOP_HALVES, 80).with(BONUS, 0));
        assertThat(replay.standing().scores()).containsExactly(15, 13);
    }

    @Test
    void aSaveThatNeedsARetiredOptionIsLeftAlone() {
        SavedGame saved =
                Darts.GAME.match(Darts.EASY.with(Darts.PEOPLE, 2), 1, 7).save();
        assertThatThrownBy(() -> Replay.of(second, saved))
                .isInstanceOf(NewerVersion.class)
                .hasMessageContaining("people");
    }

    @Test
    void settingsFollowAndAnOldLineNeverComesBack() {
        store.settings().setOptions(Darts.GAME, CUSTOM);
        restart();
        assertThat(store.settings().options(second))
                .isEqualTo(Options.NONE.with(TARGET, 13).with(TOP_HALVES, 80));
        store.settings().setOptions(second, Options.NONE);
        restart();
        assertThat(store.settings().options(second)).isEqualTo(Options.NONE);
        assertThat(notices).isEmpty();
    }

    @Test
    void aStoredLevelAndADealCodeFollow() {
        store.settings().setOptions(Darts.GAME, Darts.HARD);
        assertThat(second.sheet().levelOf(store.settings().options(second))).isEqualTo("expert");
        String code = Darts.GAME.match(CUSTOM, 1).setup().code().orElseThrow().text();
        assertThat(DealCode.parse(code)
                        .variant()
                        .applyTo(second.sheet(), Options.NONE)
                        .get(TARGET))
                .isEqualTo(13);
    }

    @Test
    void oldAndNewResultsShareATableABestAndStars() {
        finish(Darts.GAME.match(Darts.HARD, 1, 20, 10));
        finish(Darts.GAME.match(CUSTOM, 2, 20, 10));
        finish(Darts.GAME.match(Darts.EASY.with(Darts.PEOPLE, 2), 3, 20, 10));
        restart();
        assertThat(store.statistics().stars(second)).containsEntry("expert", 3);
        Options expert = second.sheet().atLevel(Options.NONE, "expert");
        assertThat(finish(Darts.match(second, expert, 4, 1, 2)).words().in(Locale.ENGLISH))
                .isEqualTo("Your best is 30.");
        assertThat(store.statistics().summary(second, expert).orElseThrow().played())
                .isEqualTo(2);
        assertThat(store.statistics().tables(second))
                .map(table -> table.variant().level() + table.variant().changes() + table.played())
                .containsExactly("easy{people=2}1", "expert{}2", "custom{target=13, top-halves=80}1");
    }

    @Test
    void aGameWithNoScoreCountsVerdictsAndHasNoBest() {
        SecondDarts unscored = new SecondDarts(false);
        assertThat(Stream.of(9, 4, 1).map(points -> finish(Darts.match(unscored, Options.NONE, points, 11, points))))
                .containsOnly(Comparison.NONE);
        restart();
        assertThat(store.statistics().tables(unscored).get(0).results())
                .map(result -> result.verdict() + " " + result.score())
                .containsExactly("WON 2", "DRAWN 1", "LOST 0");
        assertThat(store.statistics()
                        .summary(unscored, Options.NONE)
                        .orElseThrow()
                        .best())
                .isEmpty();
    }

    private record SecondDarts(boolean hasScore) implements Game<Integer, List<Integer>, String> {
        @Override
        public String id() {
            return Darts.GAME.id();
        }

        @Override
        public OptionSheet sheet() {
            return new OptionSheet(
                            List.of(Section.of("all", TARGET, TOP_HALVES, BONUS, Darts.BOARD)),
                            List.of(Level.named("easy"), Level.named("expert").with(TARGET, 20)),
                            "easy")
                    .withMigration(OptionMigration.NONE
                            .renamed("par", TARGET)
                            .replaced(Darts.TOP, TOP_HALVES, top -> 2 * top)
                            .added(BONUS, 0)
                            .retired("name")
                            .retiredAtDefault(Darts.PEOPLE)
                            .renamedLevel("hard", "expert"));
        }

        @Override
        public List<Player> players(Options options) {
            return Darts.GAME.players(Options.NONE);
        }

        @Override
        public Text describeScore(int score, Options options) {
            return Text.of(score);
        }

        @Override
        public Darts.Throwing rules(Options options) {
            return new Darts.Throwing(options.get(TARGET) + options.get(BONUS), hasScore);
        }
    }
}
