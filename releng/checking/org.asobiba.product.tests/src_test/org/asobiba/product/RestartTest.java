package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Quits the built product as a player does, and starts it again. */
@EnabledOnOs(OS.LINUX)
class RestartTest {
    @Test
    void theWindowsPlaceAndTheLevelSurviveAQuit(@TempDir Path folder) throws IOException, InterruptedException {
        Path home = folder.resolve("my home");
        Product product = Product.withHome(home);
        String place;
        try (Product.Running first = product.start("play", "memory-solo")) {
            String window = windowOf(first);
            Tools.xdotool("windowmove --sync " + window + " 120 90 windowsize --sync " + window + " 820 610");
            // The first item of the level menu is the board of four cards.
            repeatUntilStored(
                    home.resolve("people/00000001/settings.txt"),
                    "memory-solo.level=cards-4",
                    "key alt+l sleep 0.5 key Home Return sleep 0.5");
            place = placeOf(window);
            Tools.xdotool("key ctrl+q");
            Outcome quit = first.finish("");
            assertThat(quit.exitCode()).isZero();
            // GTK also writes to standard error, about whatever the desktop lacks.
            assertThat(quit.err())
                    .as("the styles load from a path with a space")
                    .doesNotContain("SWT Warning");
        }

        try (Product.Running second = product.start("play", "memory-solo")) {
            assertThat(placeOf(windowOf(second))).isEqualTo(place).contains("820x610");
            repeatUntilStored(
                    home.resolve("people/00000001/games/memory-solo/current.asobiba"),
                    "option rows=2",
                    "key space sleep 0.3");
        }
    }

    private static String windowOf(Product.Running product) throws IOException, InterruptedException {
        String window = Tools.xdotool(
                        "search --sync --onlyvisible --pid " + product.process().pid())
                .strip();
        Tools.xdotool("windowactivate --sync " + window + " sleep 1");
        return window;
    }

    private static String placeOf(String window) throws IOException, InterruptedException {
        return Tools.xdotool("getwindowgeometry " + window).replace(window, "");
    }

    /** The window shows a moment before its game does, so the first keys may find nothing to act on. */
    private static void repeatUntilStored(Path file, String line, String keys)
            throws IOException, InterruptedException {
        for (int attempt = 0; !holds(file, line); attempt++) {
            assertThat(attempt).as("tries to store " + line).isLessThan(20);
            Tools.xdotool(keys);
        }
    }

    private static boolean holds(Path file, String line) throws IOException {
        try {
            return Files.readAllLines(file).contains(line);
        } catch (NoSuchFileException e) {
            return false;
        }
    }
}
