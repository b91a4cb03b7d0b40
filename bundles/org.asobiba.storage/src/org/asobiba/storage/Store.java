package org.asobiba.storage;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/**
 * All that a player stores. Once it is open, no call waits for the disk, except {@link #close()}. Only the process
 * that has the window opens it; a command takes {@link Settings#peek}.
 */
public final class Store implements AutoCloseable {
    private final Audience audience;
    private final Disk disk;
    private final Settings settings;
    private final Saves saves;
    private final Statistics statistics;

    private Store(Audience audience, Disk disk) {
        this.audience = audience;
        this.disk = disk;
        settings = Settings.load(disk, audience);
        Shelves shelves = new Shelves(disk, audience);
        saves = new Saves(shelves, disk);
        statistics = new Statistics(shelves);
    }

    /** Reads the folder in the background, and completes whatever a crash cut short. Bad files are only notices. */
    public static CompletableFuture<Store> open(Path folder) {
        return open(folder, AtomicFiles.REAL);
    }

    static CompletableFuture<Store> open(Path folder, AtomicFiles files) {
        Audience audience = new Audience();
        Disk disk = new Disk(folder, files, audience);
        return disk.call(() -> new Store(audience, disk));
    }

    public Settings settings() {
        return settings;
    }

    public Saves saves() {
        return saves;
    }

    public Statistics statistics() {
        return statistics;
    }

    /** Adds a listener, and tells it at once of any present trouble and of notices that nobody has heard. */
    public void addListener(StoreListener listener) {
        audience.add(listener);
    }

    public void removeListener(StoreListener listener) {
        audience.remove(listener);
    }

    /** Completes when every change so far has been written, or has failed once more. */
    public CompletableFuture<Void> flush() {
        return disk.flush();
    }

    /** Waits a few seconds at most for the last changes to be written. */
    @Override
    public void close() {
        disk.close();
    }
}
