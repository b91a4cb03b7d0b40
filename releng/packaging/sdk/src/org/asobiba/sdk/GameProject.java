package org.asobiba.sdk;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** The folder of a game's sources, laid out as the samples are. */
record GameProject(Path folder) {
    private static final String GAMES = "Asobiba-Games";
    private static final String REPOSITORY = "-Dasobiba.repository=";

    /** Its first game, if it has several. */
    String gameId() throws IOException {
        return headers(gameBundle()).getValue(GAMES).split(",")[0].strip();
    }

    /** The bundle that lists its games. */
    Path gameBundle() throws IOException {
        for (Path bundle : list(folder.resolve("bundles"))) {
            if (Files.exists(bundle.resolve(JarFile.MANIFEST_NAME))
                    && headers(bundle).getValue(GAMES) != null) {
                return bundle;
            }
        }
        throw SdkTexts.refusal("no-game", folder.toAbsolutePath().normalize());
    }

    /** Points its build at an SDK. That is kept in a file, so that plain {@code mvnw} builds against the same one. */
    void use(Path sdk) throws IOException {
        Path config = Files.createDirectories(folder.resolve(".mvn")).resolve("maven.config");
        List<String> lines = new ArrayList<>(Files.exists(config) ? Files.readAllLines(config) : List.of());
        String wanted = REPOSITORY + sdk.resolve("repository").toUri().toASCIIString();
        if (!lines.contains(wanted)) {
            lines.removeIf(line -> line.startsWith(REPOSITORY));
            lines.add(wanted);
            Files.write(config, lines);
        }
    }

    /** Says whether the build passed. Maven prints only what went wrong. */
    boolean build(boolean skipTests) throws IOException, InterruptedException {
        ProcessBuilder maven = Scripts.command(
                folder.resolve("mvnw"), List.of("-B", "-q", "clean", "verify", "-Dmaven.test.skip=" + skipTests));
        // The wrapper for Windows does not look for Java on the PATH.
        maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return maven.directory(folder.toFile()).inheritIO().start().waitFor() == 0;
    }

    /** The pack that the last build made, relative to the folder. */
    Path pack() throws IOException {
        return list(folder.resolve("pack/target")).stream()
                .filter(file -> file.toString().endsWith(".zip"))
                .map(file -> Path.of("pack", "target").resolve(file.getFileName()))
                .findFirst()
                .orElseThrow(() -> SdkTexts.refusal("no-pack", folder.resolve("pack/target")));
    }

    static Attributes headers(Path bundle) throws IOException {
        Path file = bundle.resolve(JarFile.MANIFEST_NAME);
        try (InputStream in = Files.newInputStream(file)) {
            return new Manifest(in).getMainAttributes();
        } catch (IOException e) {
            throw SdkTexts.refusal("bad-manifest", file, String.valueOf(e.getMessage()));
        }
    }

    private static List<Path> list(Path parent) throws IOException {
        if (!Files.isDirectory(parent)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(parent)) {
            return children.sorted().toList();
        }
    }
}
