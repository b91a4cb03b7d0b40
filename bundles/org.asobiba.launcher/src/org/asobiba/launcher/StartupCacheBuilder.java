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
    static void startFor(Installation installation, StartupCache target) {
        if (WorkArea.isUsable(target.folder().getParent(), ROOM_NEEDED)) {
            try {
                java(
                                installation,
                                List.of(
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
        // Any command has Equinox resolve the bundles.
        await(
                java(
                        installation,
                        List.of("-D" + Launcher.HOME + "=" + home, Launcher.class.getName(), "-clean", "--version")),
                home);
        Folders.copy(WorkArea.firstConfiguration(home.resolve("cache")), draft.configuration());
        ArchiveList list = ArchiveList.forThisJava();
        Files.write(home.resolve("classes.txt"), list.lines(ArchiveList.recordedClasses()));
        // Relative names, because Java would take a colon in the path for a separator.
        await(
                java(
                        installation,
                        List.of(
                                "-Xshare:dump",
                                list.linksAhead() ? "-XX:+AOTClassLinking" : "-XX:-AOTClassLinking",
                                "-XX:ExtraSharedClassListFile=classes.txt",
                                "-XX:SharedArchiveFile=../" + draft.classes().getFileName())),
                home);
        Folders.delete(home);
        // An archive that a power cut has left half written could crash Java.
        draft.classes().toFile().setWritable(true);
        try (FileChannel archive = FileChannel.open(draft.classes(), READ, WRITE)) {
            archive.force(true);
        }
        draft.stamp().write(fingerprint);
    }

    private static void await(ProcessBuilder java, Path folder) throws IOException, InterruptedException {
        Process process = java.directory(folder.toFile()).start();
        String output = new String(process.getInputStream().readAllBytes()).strip();
        if (process.waitFor() != 0) {
            throw new IllegalStateException("cannot prepare a quicker start: " + output.replaceAll("\\s+", " "));
        }
    }

    private static ProcessBuilder java(Installation installation, List<String> words) {
        List<String> command = new ArrayList<>(javaProgram());
        // Java uses an archive only with the options and the class path that it was made with.
        command.add("-XX:VMOptionsFile=" + installation.javaOptions());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path", "")));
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
        return List.of(
                Path.of(System.getProperty("java.home", ""), "bin", program).toString());
    }
}
