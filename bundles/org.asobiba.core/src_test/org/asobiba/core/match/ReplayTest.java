package org.asobiba.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.core.save.NewerVersion;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private static final Race RACE = Race.inRealTime(Race.ENDLESS);

    @Test
    void advancingPlaysEachMoveOnItsTick() {
        Replay<Integer, Race.Track, String> replay =
                Replay.of(RACE, save("0", 3, new LoggedMove(1, 0, "2"), new LoggedMove(1, 1, "1")));
        List<String> seen = new ArrayList<>();
        while (!replay.isAtEnd()) {
            seen.add(replay.advance() + "@" + replay.tick());
        }
        assertThat(seen).containsExactly("[]@1", "[0+2]@1", "[1+1]@1", "[]@2", "[]@3");
        assertThat(replay.step()).isEqualTo(3).isEqualTo(replay.steps());
    }

    @Test
    void seekingInAnyOrderGivesTheSamePoints() {
        LoggedMove[] moves = IntStream.rangeClosed(1, 200)
                .mapToObj(number -> new LoggedMove(2 * number, 0, "1"))
                .toArray(LoggedMove[]::new);
        Replay<Integer, Race.Track, String> replay = Replay.of(RACE, save("0", 400, moves));
        for (int step :
                new Dice(3).shuffled(IntStream.rangeClosed(0, 200).boxed().toList())) {
            replay.seek(step);
            assertThat(List.of(
                            replay.step(),
                            replay.view().scores().get(0),
                            replay.view().ticks()))
                    .containsExactly(step, step, 2 * step);
        }
    }

    @Test
    void aBadSaveIsRefusedWithItsPlaceAndCause() {
        assertRefused(save("x", 0), "The deal does not fit this game.");
        assertRefused(save("0", 0, new LoggedMove(0, 0, "x")), "Move 1 (“x”) cannot be played.");
        assertRefused(save("0", 0, new LoggedMove(0, 0, "3")), "Move 1 (“3”) cannot be played. Not now.");
        assertRefused(
                save("0", 0, new LoggedMove(0, 2, "1")), "Move 1 (“1”) cannot be played. This game has no seat 3.");
    }

    @Test
    void aSaveFromNewerRulesIsRecognisedAsSuch() {
        SavedGame newer =
                new SavedGame("race", 2, Playthrough.issue(OptionalLong.empty(), false), Map.of(), "0", List.of(), 0);
        assertThatThrownBy(() -> Replay.of(RACE, newer)).isInstanceOf(NewerVersion.class);
    }

    private static void assertRefused(SavedGame saved, String message) {
        assertThatThrownBy(() -> Replay.finished(RACE, saved))
                .isInstanceOf(BadInput.class)
                .hasMessage(message);
    }

    private static SavedGame save(String deal, int lastTick, LoggedMove... moves) {
        return new SavedGame(
                "race", 1, Playthrough.issue(OptionalLong.empty(), false), Map.of(), deal, List.of(moves), lastTick);
    }
}
