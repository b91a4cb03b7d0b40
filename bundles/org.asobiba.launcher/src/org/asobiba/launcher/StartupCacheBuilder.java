package org.asobiba.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** Makes a {@link StartupCache}. It appears whole or not at all, so other processes may start meanwhile. */
public final class StartupCacheBuilder {
    /** The free disk space that is asked for: several times the size of the cache and its temporary copy. */
    private static final long ROOM_NEEDED = 256L << 20;

    private StartupCacheBuilder() {}

    /** Builds the start-up cache in the folder that the argument names. */
    public static void main(String[] words) throws Exception {
        prepare(Installation.running(), new StartupCache(Path.of(words[0])));
    }

    /** Starts a background process that builds the cache after this one has ended, if there is room for it. */
    static void startFor(StartupCache target) {
        boolean possible = !lacksBaseArchive() || Files.isWritable(javaHome());
        if (possible && WorkArea.isUsable(target.folder().getParent(), ROOM_NEEDED)) {
            try {
                java(List.of(
                                StartupCacheBuilder.class.getName(),
                                target.folder().toString()))
                        .redirectOutput(Redirect.DISCARD)
                        .start();
            } catch (IOException cannotStart) {
                // Without the cache the next start is slower, and nothing else.
            }
        }
    }

    static void prepare(Installation installation, StartupCache target) throws IOException, InterruptedException {
        Path parent = Files.createDirectories(target.folder().getParent());
        StartupCache draft = new StartupCache(parent.resolve("head-start.draft"));
        try (FileChannel lock = FileChannel.open(parent.resolve("head-start.lock"), CREATE, WRITE)) {
            lock.lock();
            try {
                draft.discard();
                fill(draft, installation);
                target.discard();
                Files.move(draft.folder(), target.folder(), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                draft.discard();
            }
        }
    }

    private static void fill(StartupCache draft, Installation installation) throws IOException, InterruptedException {
        String fingerprint = installation.fingerprint();
        Path home = Files.createDirectories(draft.folder().resolve("home"));
        String homeOption = "-D" + Launcher.HOME + "=" + home;
        if (lacksBaseArchive()) {
            await(List.of("-Xshare:dump", "-Djava.class.path="), draft);
        }
        // The first run resolves the bundles, so that the second loads what an ordinary start does.
        await(List.of(homeOption, Launcher.class.getName(), "-clean", "--version"), draft);
        Folders.copy(WorkArea.firstConfiguration(home.resolve("cache")), draft.configuration());
        await(List.of(homeOption, "-XX:ArchiveClassesAtExit=classes.jsa", ClassPreloader.class.getName()), draft);
        Folders.delete(home);
        // An archive that a power cut has left half written could crash Java.
        draft.classes().toFile().setWritable(true);
        try (FileChannel archive = FileChannel.open(draft.classes(), READ, WRITE)) {
            archive.force(true);
        }
        draft.stamp().write(fingerprint);
    }

    private static void await(List<String> words, StartupCache draft) throws IOException, InterruptedException {
        Process process = java(words).directory(draft.folder().toFile()).start();
        String output = new String(process.getInputStream().readAllBytes()).strip();
        if (process.waitFor() != 0) {
            throw new IllegalStateException("cannot prepare a quicker start: " + output.replaceAll("\\s+", " "));
        }
    }

    private static ProcessBuilder java(List<String> words) {
        List<String> command = new ArrayList<>(javaProgram());
        command.addAll(List.of(
                "-Xlog:disable",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                "-cp",
                System.getProperty("java.class.path", "")));
        command.addAll(words);
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    private static List<String> javaProgram() {
        // asobiba.exe can stand in for java.exe, which cannot read a path outside the system's code page.
        String standIn = System.getProperty("asobiba.java", "");
        if (!standIn.isEmpty()) {
            return List.of(standIn, "-java", "-Dasobiba.java=" + standIn);
        }
        // On Windows, java would open a console.
        String program = System.getProperty("os.name", "").startsWith("Windows") ? "javaw" : "java";
        return List.of(javaHome().resolve("bin").resolve(program).toString());
    }

    /** Ours builds on Java's own class archive. The Java for Windows is linked on Linux, where that cannot be made. */
    private static boolean lacksBaseArchive() {
        return !System.getProperty("asobiba.java", "").isEmpty()
                && Files.notExists(javaHome().resolve("bin/server/classes.jsa"));
    }

    private static Path javaHome() {
        return Path.of(System.getProperty("java.home", ""));
    }
}
