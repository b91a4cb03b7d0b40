package org.asobiba.akeome.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the rules against boards recorded from the tutorial's own program. */
class TimelinesTest {
    private static final Pattern ROW = Pattern.compile("\"([^\"]{8})\"");
    private static final Pattern BOARD = Pattern.compile("\"(board|\\d+)\":\\[([^]]*)]");
    private static final Pattern CELL = Pattern.compile("\\[(\\d),(\\d)]");

    static List<String> timelines() throws IOException {
        try (InputStream file = TimelinesTest.class.getResourceAsStream("akeome-timelines.jsonl")) {
            List<String> lines = new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            assertThat(lines).hasSize(12);
            return lines;
        }
    }

    @ParameterizedTest(name = "timeline {index}")
    @MethodSource("timelines")
    void aTimelineIsReproducedTickForTick(String timeline) {
        Map<String, List<String>> boards = new HashMap<>();
        BOARD.matcher(timeline).results().forEach(board -> boards.put(board.group(1), rows(board.group(2))));
        List<String> expected = boards.remove("board");
        TestGame table = TestGame.of(expected.toArray(String[]::new));
        CELL.matcher(timeline)
                .results()
                .forEach(cell -> table.link(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2))));

        for (int tick = 0; tick < 40; tick++) {
            expected = Objects.requireNonNullElse(boards.remove(String.valueOf(tick)), expected);
            assertThat(table.tick(1).bottom(10)).as("tick %d", tick).isEqualTo(expected);
        }
        assertThat(boards).isEmpty();
        assertThat(table.view().years()).isEqualTo(1);
    }

    private static List<String> rows(String json) {
        return ROW.matcher(json).results().map(row -> row.group(1)).toList();
    }
}
