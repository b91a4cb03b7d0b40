package org.asobiba.product;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The source tree that is being tested. */
public final class Checkout {
    public static final Path ROOT = Path.of(System.getProperty("asobiba.root", "../../.."))
            .toAbsolutePath()
            .normalize();

    private Checkout() {}

    /** Every file below a folder, in order; none if there is no such folder. */
    public static List<Path> filesUnder(Path folder) {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The folders directly inside one of the top folders that hold the given file. */
    public static List<Path> modules(String topFolder, String file) {
        try (Stream<Path> folders = Files.list(ROOT.resolve(topFolder))) {
            return folders.filter(folder -> Files.exists(folder.resolve(file)))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(file.toString(), failure);
        }
    }
}
