package org.asobiba.product.saves;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.product.Checkout;

/** Akeome's part of a data folder, read as the manual describes it and with none of the product's code. */
record StoredGames(Path home) {
    Path folder() {
        return home.resolve("people/00000001/games/akeome");
    }

    /** What Continue would resume, if it is the game with this seed. */
    Optional<Save> inProgress(long seed) {
        return read("current.asobiba").or(() -> read("current.asobiba.bak")).filter(save -> save.hasSeed(seed));
    }

    /** The save of the same game that was made just before another, if it is still here. */
    Optional<Save> saveBefore(Save later, long seed) {
        return Stream.of("current.asobiba", "current.asobiba.bak")
                .flatMap(name -> read(name).stream())
                .filter(save -> save.hasSeed(seed) && !save.equals(later))
                .findFirst();
    }

    /** The game with this seed, if it is on disk with its result. */
    Optional<Save> finished(long seed) {
        return wholeFiles().stream()
                .flatMap(file -> read(folder().relativize(file).toString()).stream())
                .filter(save -> save.text().startsWith("# result ") && save.hasSeed(seed))
                .findFirst();
    }

    List<String> countedIds() {
        return read("statistics.txt").stream()
                .flatMap(file -> file.text().lines())
                .filter(line -> line.startsWith("result "))
                .map(line -> line.split(" ")[1])
                .toList();
    }

    /** Every file but the drafts, which may be half written and are never read. */
    List<Path> wholeFiles() {
        return Checkout.filesUnder(folder()).stream()
                .filter(file -> !file.toString().endsWith(".tmp"))
                .toList();
    }

    private Optional<Save> read(String name) {
        try {
            Path file = folder().resolve(name);
            return Optional.of(new Save(
                    Files.readString(file), Files.getLastModifiedTime(file).toInstant()));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    record Save(String text, Instant written) {
        boolean hasSeed(long seed) {
            return text.contains("\nseed " + seed + "\n");
        }

        int tick() {
            return Integer.parseInt(field("end"));
        }

        String field(String keyword) {
            return text.lines()
                    .filter(line -> line.startsWith(keyword + " "))
                    .findFirst()
                    .orElseThrow()
                    .split(" ")[1];
        }
    }
}
