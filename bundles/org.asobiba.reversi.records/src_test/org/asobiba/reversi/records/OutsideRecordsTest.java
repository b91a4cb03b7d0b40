package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records from other programs, against the results of an independent replay. */
@EnabledIfSystemProperty(named = "asobiba.outsideData", matches = ".+")
class OutsideRecordsTest {
    private final Path folder = Path.of(System.getProperty("asobiba.outsideData", ""), "reversi");

    @Test
    void everyGameReplaysToItsListedResult() throws IOException {
        List<String> listed = Files.readAllLines(folder.resolve("results.tsv")).stream()
                .skip(1)
                .toList();
        List<String> replayed = listed.stream()
                .map(row -> row.split("\t")[0])
                .distinct()
                .flatMap(file -> RecordReader.read(folder.resolve(file)).entries().stream()
                        .map(entry -> file + '\t' + entry.number() + '\t' + result(entry)))
                .toList();
        assertThat(replayed).isNotEmpty().isEqualTo(listed);
    }

    @Test
    void aWthorFileAndItsConversionToPgnNameTheSamePlayers() {
        assertThat(players("wthor/WTH_1977.wtb")).hasSize(12).isEqualTo(players("pgn/WTH_1977.pgn"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1-19", "20-39", "40-59"})
    void endgameProblemsAreReadCellForCell(String range) throws IOException {
        Path file = folder.resolve("ffo/fforum-" + range + ".obf");
        assertThat(Samples.shown(RecordReader.read(file)))
                .isEqualTo(Files.readAllLines(file).stream()
                        .filter(line -> !line.isBlank())
                        .map(line -> line.split(";")[0])
                        .toList());
    }

    private List<String> players(String file) {
        return RecordReader.read(folder.resolve(file)).games().stream()
                .map(game -> game.details().players())
                .toList();
    }

    private static String result(RecordEntry entry) {
        if (entry instanceof RecordEntry.Skipped skipped) {
            String reason = skipped.reason().in(Locale.ENGLISH);
            return reason.replaceAll("Its board size is (\\d+).*", "-\t-\t-\t-\t-\tboard size $1, not replayed\t-");
        }
        GameRecord game = ((RecordEntry.Game) entry).record();
        Position end = game.end();
        return Stream.of(
                        game.moves().size(),
                        game.plies().size() - game.moves().size(),
                        end.count(DiscColour.BLACK),
                        end.count(DiscColour.WHITE),
                        end.empties(),
                        end.isOver() ? "over" : "unfinished",
                        end.isOver()
                                ? end.officialCount(DiscColour.BLACK) + "-" + end.officialCount(DiscColour.WHITE)
                                : "-")
                .map(String::valueOf)
                .collect(Collectors.joining("\t"));
    }
}
