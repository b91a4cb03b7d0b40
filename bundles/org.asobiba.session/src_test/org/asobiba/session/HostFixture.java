package org.asobiba.session;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;
import org.asobiba.storage.StatisticsTable;
import org.asobiba.storage.Store;
import org.asobiba.storage.UnfinishedGame;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A host with a store of its own and a fake clock, and all that it has told whoever shows it. */
abstract class HostFixture implements HostListener {
    static final String ID = "counting";
    static final Duration SECOND = Duration.ofSeconds(1);

    final List<String> told = new ArrayList<>();
    final List<String> events = new ArrayList<>();
    final List<GameResult> endings = new ArrayList<>();

    @TempDir
    Path folder;

    StartMode opening = StartMode.AT_ONCE;
    FakeScheduler clock;
    Store store;
    GameHost host;
    private long seed;

    @BeforeEach
    void open() {
        open(Counting.GAME);
    }

    void open(Counting game) {
        clock = new FakeScheduler();
        store = Store.open(folder).join();
        host = new GameHost(game, store, clock::under, this);
        settle();
    }

    @AfterEach
    void close() {
        host.close();
        store.close();
    }

    /** Quits, starts again, and clicks the game's tile. */
    void restart(Counting game) {
        close();
        open(game);
        host.carryOn();
        settle();
    }

    /** Lets the store's thread and the session's answer each other until both are idle. */
    void settle() {
        for (int round = 0; round < 4; round++) {
            store.flush().join();
            clock.settle();
        }
    }

    /** Starts a game, and plays moves for whoever's turn it is. */
    SavedGame start(Options options, int... moves) {
        host.playWith(options, OptionalLong.of(++seed));
        settle();
        return play(moves);
    }

    SavedGame play(int... moves) {
        IntStream.of(moves).forEach(move -> session().play(state().turn(), move));
        return host.save().orElseThrow();
    }

    @SuppressWarnings("unchecked")
    Session<Integer, Counting.State, String> session() {
        return (Session<Integer, Counting.State, String>) host.session().orElseThrow();
    }

    Counting.State state() {
        return session().view();
    }

    Phase phase() {
        return session().phase();
    }

    List<SavedGame> unfinished() {
        return host.unfinished().stream().map(UnfinishedGame::saved).toList();
    }

    int results() {
        return store.statistics().tables(Counting.GAME).stream()
                .mapToInt(StatisticsTable::played)
                .sum();
    }

    @Override
    public <M, V, E> void opened(Session<M, V, E> session) {
        session.begin(opening, new SessionListener<>() {
            @Override
            public void happened(List<E> seen) {
                seen.forEach(event -> events.add(event.toString()));
            }

            @Override
            public void ended(GameResult result) {
                endings.add(result);
                told.add(result.comparison().words().in(Locale.ENGLISH));
            }

            @Override
            public void reset() {
                events.add("reset");
            }

            @Override
            public void notice(Text line) {
                told.add(line.in(Locale.ENGLISH));
            }
        });
    }

    @Override
    public void tableWanted() {
        told.add("table");
    }

    @Override
    public void closed() {}

    @Override
    public void refused(Text reason) {
        told.add("refused: " + reason.in(Locale.ENGLISH));
    }

    @Override
    public void failed(Throwable failure) {
        told.add("failed: " + failure);
    }
}
