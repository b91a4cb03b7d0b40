package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;

/**
 * One game's folder. Changes are made in memory, and the disk follows in an order that loses nothing wherever it is cut
 * short: a finished game is first written whole with its result, and stays there until it has been counted.
 */
final class Shelf {
    static final int MAX_RECENT = 20;

    private static final Format<SavedGame> SAVE =
            new Format<>(SaveFormat::read, SaveFormat::write, SaveFormat.MAX_MEGABYTES);
    private static final Pattern RECENT_NAME = Pattern.compile("\\d{15}-[0-9a-f]{16}\\.asobiba");

    private final String gameId;
    private final Disk disk;
    private final Audience audience;
    private final Path recentFolder;
    private final StoredFile<SavedGame> current;
    private final StoredFile<SavedGame> abandoned;
    private final StoredFile<FinishedGame> finished;
    private final StoredFile<Ledger> ledger;
    private final Queue<Runnable> rejections = new LinkedBlockingQueue<>();
    private final Disk.Job job = this::write;
    private final AtomicReference<Holdings> holdings =
            new AtomicReference<>(new Holdings(Optional.empty(), Optional.empty(), Ledger.EMPTY, List.of()));

    Shelf(String gameId, Path folder, Disk disk, Audience audience) {
        this.gameId = gameId;
        this.disk = disk;
        this.audience = audience;
        recentFolder = folder.resolve("recent");
        current = new StoredFile<>(folder.resolve("current.asobiba"), SAVE, disk, audience);
        abandoned = new StoredFile<>(folder.resolve("abandoned.asobiba"), SAVE, disk, audience);
        finished = new StoredFile<>(folder.resolve("finished.asobiba"), FinishedGame.FORMAT, disk, audience);
        ledger = new StoredFile<>(folder.resolve("statistics.txt"), Ledger.FORMAT, disk, audience);
    }

    /** Reads the folder. On the disk's thread. */
    void load() {
        Ledger results = loadLedger();
        Optional<SavedGame> playing = current.load();
        Predicate<SavedGame> distinct =
                game -> playing.filter(later -> Holdings.continues(later, game)).isEmpty();
        Optional<SavedGame> left = abandoned.load();
        if (left.isPresent() && !distinct.test(left.get())) {
            // The two were changing places, and the one coming back is still in the last copy.
            left = abandoned
                    .previous()
                    .filter(distinct)
                    .filter(game -> !results.hasCounted(game.playthrough().id()));
        }
        holdings.set(new Holdings(playing, left, results, List.of()));
        finished.load().ifPresent(game -> change(kept -> kept.finishing(game)));
    }

    Holdings holdings() {
        return holdings.get();
    }

    void change(UnaryOperator<Holdings> change) {
        Holdings before = holdings.getAndUpdate(change);
        disk.schedule(job);
        if (holdings().differsInKindFrom(before)) {
            audience.gameChanged(gameId);
        }
    }

    /** Sets the file of a game that cannot be replayed aside, and forgets the game. */
    void reject(SavedGame game, Text reason) {
        StoredFile<SavedGame> file = holdings().current().equals(Optional.of(game)) ? current : abandoned;
        rejections.add(() -> file.reject(reason));
        change(kept -> kept.without(game));
    }

    /** The recent games that can be read. On the disk's thread. */
    List<FinishedGame> recent() {
        Stream<FinishedGame> filed =
                recentFiles().stream().flatMap(file -> FinishedGame.FORMAT.readIfSound(file).stream());
        return Stream.concat(holdings().unfiled().stream(), filed).distinct().toList();
    }

    /** The last good copy of a damaged ledger lacks the latest result, which the recent games still have. */
    private Ledger loadLedger() {
        Ledger loaded = ledger.load().orElse(Ledger.EMPTY);
        if (!ledger.exists()) {
            for (FinishedGame game : recent()) {
                loaded = loaded.counting(game.result());
            }
        }
        return loaded;
    }

    private void write() throws IOException {
        Holdings wanted = holdings();
        while (!rejections.isEmpty()) {
            rejections.remove().run();
        }
        for (FinishedGame game : wanted.unfiled()) {
            finished.store(Optional.of(game));
            ledger.store(Optional.of(wanted.ledger()));
            writeUnfinished(wanted);
            file(game);
            holdings.updateAndGet(kept -> kept.filed(game));
        }
        writeUnfinished(wanted);
        if (wanted.ledger() != Ledger.EMPTY) {
            ledger.store(Optional.of(wanted.ledger()));
        }
    }

    /** A game that moves between the two files is written to its new one before it leaves the old. */
    private void writeUnfinished(Holdings wanted) throws IOException {
        if (wanted.abandoned().isPresent()) {
            abandoned.store(wanted.abandoned());
        }
        current.store(wanted.current());
        abandoned.store(wanted.abandoned());
    }

    /** A game that ends again, as after a take-back, takes the place of its earlier ending. */
    private void file(FinishedGame game) throws IOException {
        Result result = game.result();
        for (Path file : recentFiles()) {
            if (file.toString().endsWith(result.playthroughId() + SaveFormat.EXTENSION)) {
                disk.files().delete(file);
            }
        }
        List<Path> earlier = recentFiles();
        for (Path oldest : earlier.subList(0, Math.max(0, earlier.size() + 1 - MAX_RECENT))) {
            disk.files().delete(oldest);
        }
        String name = String.format(Locale.ROOT, "%015d-%s", result.when().toEpochMilli(), result.playthroughId());
        finished.moveTo(recentFolder.resolve(name + SaveFormat.EXTENSION));
    }

    private List<Path> recentFiles() {
        return Shelves.namesIn(recentFolder, RECENT_NAME).stream()
                .map(recentFolder::resolve)
                .toList();
    }
}
