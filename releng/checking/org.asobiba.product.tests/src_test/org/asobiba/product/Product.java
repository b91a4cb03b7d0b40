package org.asobiba.product;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * The built product, started through its launcher script as a user starts it, in English unless told otherwise.
 *
 * <pre>Product.withHome(folder).run("games").succeeded().lines()</pre>
 */
public record Product(Path installation, Path workingDirectory, Map<String, String> environment) {
    private static final long PATIENCE_SECONDS = 120;

    /** The product with this data folder. It runs in the folder above that one. */
    public static Product withHome(Path home) {
        return new Product(built(), home.getParent(), Map.of("ASOBIBA_HOME", home.toString(), "LANG", "C.UTF-8"));
    }

    /** The same, with one more environment variable. An empty value removes the variable. */
    public Product with(String variable, String value) {
        Map<String, String> changed = new HashMap<>(environment);
        changed.put(variable, value);
        return new Product(installation, workingDirectory, Map.copyOf(changed));
    }

    public Product in(Path folder) {
        return new Product(installation, folder, environment);
    }

    /** A copy of the installation, which a test may change. It has no head start, which fits only one place. */
    public Product copiedTo(Path folder) throws IOException {
        for (Path file : Checkout.filesUnder(installation)) {
            if (file.startsWith(installation.resolve("cache"))) {
                continue;
            }
            Path copy = folder.resolve(installation.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
        }
        return new Product(folder, workingDirectory, environment);
    }

    /** Runs a command to its end. */
    public Outcome run(String... arguments) {
        return start(arguments).finish("");
    }

    /** Starts a command or the window, and does not wait for it. */
    public Running start(String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(
                0, installation.resolve(isWindows() ? "asobiba.cmd" : "asobiba").toString());
        ProcessBuilder builder = new ProcessBuilder(command).directory(workingDirectory.toFile());
        Map<String, String> variables = builder.environment();
        // These would change the language, or have Java announce them on standard error.
        variables.keySet().removeIf(name -> name.matches("LC_.*|LANGUAGE|ASOBIBA_.*|.*JAVA.*_OPTIONS"));
        variables.putAll(environment);
        variables.values().removeIf(String::isEmpty);
        try {
            Process process = builder.start();
            return new Running(process, drain(process.getInputStream()), drain(process.getErrorStream()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A process of the product. Closing it kills it. */
    public record Running(Process process, CompletableFuture<String> out, CompletableFuture<String> err)
            implements AutoCloseable {
        /** Gives the process all of its standard input, and waits for its end. */
        public Outcome finish(String input) {
            try {
                try (OutputStream in = process.getOutputStream()) {
                    in.write(input.getBytes(UTF_8));
                }
                if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                    throw new AssertionError("Still running after " + PATIENCE_SECONDS + " s: " + process.info());
                }
                return new Outcome(process.exitValue(), out.join(), err.join());
            } catch (IOException | InterruptedException failure) {
                throw new AssertionError(failure);
            } finally {
                close();
            }
        }

        @Override
        public void close() {
            process.destroyForcibly().onExit().join();
        }
    }

    private static CompletableFuture<String> drain(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        return new String(stream.readAllBytes(), UTF_8);
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                },
                task -> new Thread(task).start());
    }

    /** The folder of the installation. */
    public static Path built() {
        String chosen = System.getProperty("asobiba.product");
        if (chosen != null) {
            return Path.of(chosen);
        }
        Path products = Checkout.ROOT.resolve("releng/org.asobiba.product/target/products/asobiba");
        String arch = System.getProperty("os.arch").equals("aarch64") ? "aarch64" : "x86_64";
        if (System.getProperty("os.name").startsWith("Mac")) {
            return products.resolve("macosx/cocoa/" + arch + "/Eclipse.app/Contents/Eclipse");
        }
        return products.resolve(isWindows() ? "win32/win32" : "linux/gtk").resolve(arch);
    }

    private static boolean isWindows() {
        return System.getProperty("os.name").startsWith("Windows");
    }
}
