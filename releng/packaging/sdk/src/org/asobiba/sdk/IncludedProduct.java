package org.asobiba.sdk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The SDK's own copy of Asobiba. It uses the usual data folder, so what it installs or asks for reaches a window that
 * is open already, from whichever installation.
 */
record IncludedProduct(Path folder) {
    /** A launch that finds a window open, or is refused, takes about as long as installing did. */
    private static final int LAUNCH_PATIENCE = 3;

    /** The product for this machine. At first use it takes a copy of the bundles that the SDK holds only once. */
    static IncludedProduct of(Path sdk) throws IOException {
        String system =
                Scripts.WINDOWS ? "win32" : System.getProperty("os.name").startsWith("Mac") ? "macosx" : "linux";
        String name = system + "-" + System.getProperty("os.arch").replace("amd64", "x86_64");
        Path folder = sdk.resolve("products").resolve(name);
        if (!Files.isDirectory(folder)) {
            throw SdkTexts.refusal("no-product", name);
        }
        Path missing = folder.resolve("shared-bundles.txt");
        if (Files.exists(missing)) {
            Path plugins = Files.createDirectories(folder.resolve("plugins"));
            for (String jar : Files.readAllLines(missing)) {
                Path shared = sdk.resolve(jar);
                Files.copy(shared, plugins.resolve(shared.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.delete(missing);
        }
        return new IncludedProduct(folder);
    }

    /** Runs a command to its end, and gives its exit code. */
    int run(Path workingDirectory, List<String> arguments) throws IOException, InterruptedException {
        return command(arguments)
                .directory(workingDirectory.toFile())
                .inheritIO()
                .start()
                .waitFor();
    }

    /** Installs the pack of a game's project, and shows the game. */
    int installAndShow(GameProject game) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int installed = run(
                game.folder(),
                List.of("plugins", "install", "--yes", game.pack().toString()));
        return installed != 0 ? installed : show(game.gameId(), LAUNCH_PATIENCE * (System.nanoTime() - start));
    }

    /**
     * Brings the window forward on a game as it was left, or opens one that outlives this process.
     * A launch that has not ended in the given time is taken to be that window.
     */
    private int show(String gameId, long nanos) throws IOException, InterruptedException {
        // Not in the game's target folder: on Windows, the next build could not delete it while the window is open.
        Path log = Files.createTempFile("asobiba-window", ".log");
        log.toFile().deleteOnExit();
        Process launch = command(List.of("play", gameId, "--continue"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!launch.waitFor(nanos, TimeUnit.NANOSECONDS)) {
            return 0;
        }
        Files.copy(log, System.err);
        return launch.exitValue();
    }

    private ProcessBuilder command(List<String> arguments) {
        return Scripts.command(folder.resolve("asobiba"), arguments);
    }
}
