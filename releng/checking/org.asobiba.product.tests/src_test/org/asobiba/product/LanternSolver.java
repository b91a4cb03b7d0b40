package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Solves a 3 × 3 Lights Out in the product's window with real clicks. It reads the board from the autosave.
 *
 * @param data the game's folder in the player's data
 */
record LanternSolver(ProcessHandle product, Path data) {
    private static final int SIZE = 3;
    private static final int CELLS = SIZE * SIZE;
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    /** Roughly what the side panel, and the menu bar and tabs, take. A lantern is wide enough to forgive the rest. */
    private static final int PANEL = 240;

    private static final int TOP = 60;

    /** Returns once the game is among the finished ones. */
    void solve() throws IOException, InterruptedException {
        pressUntil(
                () -> Objects.requireNonNullElse(data.resolve("recent").toFile().list(), new String[0]).length > 0);
    }

    /** Makes the first move of a solution, and gives the save. */
    List<String> begin() throws IOException, InterruptedException {
        pressUntil(() ->
                save().contains("option size=" + SIZE) && save().stream().anyMatch(line -> line.startsWith("move ")));
        return save();
    }

    private void pressUntil(BooleanSupplier done) throws IOException, InterruptedException {
        Instant end = Instant.now().plus(PATIENCE);
        String window = Tools.xdotool("search --sync --onlyvisible --pid " + product.pid())
                .lines()
                .findFirst()
                .orElseThrow();
        while (!done.getAsBoolean()) {
            assertThat(Instant.now()).as("the puzzle is unsolved: %s", save()).isBefore(end);
            List<String> before = save();
            click(window, nextPress(before));
            for (int wait = 0; wait < 20 && save().equals(before); wait++) {
                Thread.sleep(50);
            }
        }
    }

    /** A press from the one set that puts every light out; or the middle, until there is a save. */
    private static int nextPress(List<String> save) {
        int lit = 0;
        for (String line : save) {
            String[] words = line.split(" ");
            if ("deal".equals(words[0])) {
                lit = IntStream.range(0, CELLS)
                        .map(cell -> words[1].charAt(cell) == 'o' ? 1 << cell : 0)
                        .sum();
            } else if ("move".equals(words[0])) {
                lit ^= switchedBy(1 << Integer.parseInt(words[3]));
            }
        }
        int board = lit;
        return IntStream.range(1, 1 << CELLS)
                .filter(presses -> switchedBy(presses) == board)
                .map(Integer::numberOfTrailingZeros)
                .findFirst()
                .orElse(CELLS / 2);
    }

    private static int switchedBy(int presses) {
        int left = (presses & 0b110_110_110) >> 1;
        int right = (presses & 0b011_011_011) << 1;
        return (presses ^ left ^ right ^ presses >> SIZE ^ presses << SIZE) & (1 << CELLS) - 1;
    }

    private List<String> save() {
        try {
            return Files.readAllLines(data.resolve("current.asobiba"));
        } catch (NoSuchFileException none) {
            return List.of();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void click(String window, int cell) throws IOException, InterruptedException {
        String[] size = Tools.xdotool("getwindowgeometry " + window)
                .replaceFirst("(?s).*Geometry: ", "")
                .strip()
                .split("x");
        int width = Integer.parseInt(size[0]) - PANEL;
        int height = Integer.parseInt(size[1]) - TOP;
        int pitch = Math.min(width, height) * 28 / 100;
        int x = width / 2 + (cell % SIZE - 1) * pitch;
        int y = TOP + height / 2 + (cell / SIZE - 1) * pitch;
        Tools.xdotool("mousemove --window " + window + " " + x + " " + y + " click 1");
    }
}
