package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.match.Match;
import org.asobiba.core.save.SavedGame;
import org.junit.jupiter.api.Test;

/** Stops the disk dead at each step of a spell of play in turn, and looks at what the next start finds. */
class CrashTest extends StoreFixture {
    private final Match<Integer, List<Integer>, String> first = Darts.match(1, 5);
    private final Match<Integer, List<Integer>, String> second = Darts.match(2, 6);
    private final List<Runnable> play = List.of(
            () -> saves.keep(first.save()),
            () -> saves.keep(second.save()),
            () -> saves.keep(first.save()),
            () -> finish(Darts.resume(first.save(), 10)),
            () -> saves.keep(second.save()),
            () -> finish(Darts.resume(second.save(), 10)),
            () -> store.statistics().reset("darts"));

    @Test
    void whereverItStopsEachGameIsEitherThereToResumeOrCountedOnce() {
        Path root = folder;
        int steps = 0;
        for (int done = 0; done < play.size(); steps++) {
            close();
            folder = root.resolve("after-" + steps);
            done = playUntilDead(new DyingFiles(steps));
            restart();
            assertThat(notices).isEmpty();
            if (done >= 1) {
                assertKeptOnce(first, 15, done >= 4, done >= 6);
            }
            if (done >= 2) {
                assertKeptOnce(second, 16, done >= 6, done >= 6);
            }
        }
        assertThat(steps).isGreaterThan(30);
    }

    private int playUntilDead(DyingFiles files) {
        open(files);
        for (int done = 0; done < play.size(); done++) {
            play.get(done).run();
            store.flush().join();
            if (files.isDead()) {
                return done;
            }
        }
        return play.size();
    }

    private void assertKeptOnce(Match<?, ?, ?> match, int score, boolean surelyFinished, boolean maybeReset) {
        SavedGame halfway = match.save();
        long resumable = Stream.concat(saves.inProgress("darts").stream(), unfinished().stream())
                .filter(halfway::equals)
                .count();
        long recent = saves.recent().join().stream()
                .filter(game -> game.result().score() == score)
                .count();
        assertThat(resumable + recent).as(folder.toString()).isEqualTo(1);
        assertThat(recent).isGreaterThanOrEqualTo(surelyFinished ? 1 : 0);
        assertThat((long) Collections.frequency(countedScores(), score)).isBetween(maybeReset ? 0 : recent, recent);
        assertThat(finish(Darts.resume(halfway, 1)).equals(Comparison.COUNTED_BEFORE))
                .isEqualTo(recent == 1);
    }
}
