package org.asobiba.storage;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.asobiba.core.platform.AtomicFiles;

/**
 * All that the players store. Once it is open, no call waits for the disk, except {@link #close()}. Only the process
 * that has the window opens it; a command takes {@link #peek}.
 *
 * <p>{@link #settings()}, {@link #saves()} and {@link #statistics()} give those of whoever is current at the call. They
 * stay that person's, so ask again after {@link StoreListener#peopleChanged}.
 */
public final class Store implements AutoCloseable {
    private final StoreFolder root;
    private final Settings sharedSettings;
    private final PersonFolders folders;
    private final People people;
    private final Map<String, PluginFile> sharedFiles = new ConcurrentHashMap<>();

    private Store(StoreFolder root) {
        this.root = root;
        sharedSettings = new Settings(root);
        sharedSettings.load();
        folders = new PersonFolders(root, Migration.moveGames(root));
        people = new People(root, folders);
        Migration.moveSettings(sharedSettings, settings(people.list().get(0).id()));
    }

    /** Reads the folder in the background, and completes whatever a crash cut short. Bad files are only notices. */
    public static CompletableFuture<Store> open(Path folder) {
        return open(folder, AtomicFiles.REAL, Clock.systemDefaultZone());
    }

    static CompletableFuture<Store> open(Path folder, AtomicFiles files, Clock clock) {
        StoreFolder root = root(folder, files, clock);
        return root.queue().call(() -> new Store(root));
    }

    /**
     * The store for a command, beside which a window may be open. It reads on the caller's thread. Changes to the
     * {@link #people()} are written, and no others.
     */
    public static Store peek(Path folder) {
        return new Store(
                root(folder, AtomicFiles.REAL, Clock.systemDefaultZone()).written(false));
    }

    public People people() {
        return people;
    }

    /** The settings of the machine, such as the window, the theme and the sound. */
    public Settings sharedSettings() {
        return sharedSettings;
    }

    public Settings settings() {
        return settings(people.current().id());
    }

    public Settings settings(PersonId person) {
        return folders.of(person).settings();
    }

    public Saves saves() {
        return saves(people.current().id());
    }

    public Saves saves(PersonId person) {
        return new Saves(folders.of(person), root);
    }

    public Statistics statistics() {
        return statistics(people.current().id());
    }

    public Statistics statistics(PersonId person) {
        return new Statistics(folders.of(person));
    }

    /** What a plug-in keeps for a person under a name. */
    public PersonRecord record(PersonId person, String name) {
        return folders.of(person).record(name);
    }

    /** A text that a plug-in keeps for a person, in the newest version of its format that the plug-in knows. */
    public PluginFile file(PersonId person, String name, int version) {
        return folders.of(person).file(name, version);
    }

    /** The same for everybody. */
    public PluginFile sharedFile(String name, int version) {
        return sharedFiles.computeIfAbsent(
                name + " " + version, key -> new PluginFile(root.resolve(PluginFile.FOLDER), name, version));
    }

    /** Adds a listener, and tells it at once of any present trouble and of the notices so far. */
    public void addListener(StoreListener listener) {
        root.listeners().add(listener);
    }

    public void removeListener(StoreListener listener) {
        root.listeners().remove(listener);
    }

    /** Completes when every change so far has been written, or has failed once more. */
    public CompletableFuture<Void> flush() {
        return root.queue().flush();
    }

    /** Waits a few seconds at most for the last changes to be written. */
    @Override
    public void close() {
        root.queue().close();
    }

    private static StoreFolder root(Path folder, AtomicFiles files, Clock clock) {
        StoreListeners listeners = new StoreListeners();
        return new StoreFolder(folder, true, files, new WriteQueue(folder, listeners), listeners, clock);
    }
}
