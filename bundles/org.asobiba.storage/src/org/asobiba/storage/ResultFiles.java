package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.asobiba.core.platform.AtomicFiles;

/** One person's {@code statistics.txt} of one game, and the summary beside it. On the storage thread alone. */
final class ResultFiles {
    private final StoreFolder folder;
    private final StoredFile<ResultLog> statistics;
    private final Path summaryFile;
    private Optional<ResultSummary.Stamped> summaryOnDisk = Optional.empty();

    ResultFiles(StoreFolder folder) {
        this.folder = folder;
        statistics = folder.file("statistics.txt", ResultLog.FORMAT);
        summaryFile = folder.path().resolve("summary.txt");
    }

    /** The stored summary, unless it is missing, damaged or out of date. */
    Optional<ResultSummary> readSummary() {
        summaryOnDisk = ResultSummary.FORMAT.readIfSound(summaryFile);
        if (summaryOnDisk.isEmpty() && !statistics.existsOrHasBackup()) {
            return Optional.of(ResultSummary.EMPTY);
        }
        return summaryOnDisk
                .filter(stored -> stored.statisticsBytes() == statistics.size())
                .map(ResultSummary.Stamped::summary);
    }

    /** A new summary, made without keeping the results in memory. There is none if the file has any fault. */
    Optional<ResultSummary> summarise() {
        return statistics.readIfSound().map(log -> ResultSummary.of(log.results()));
    }

    /** The {@code .bak} of a damaged file lacks the latest result, which the recent games still have. */
    ResultLog load(RecentFiles recent) {
        ResultLog loaded = statistics.load().orElse(ResultLog.EMPTY);
        if (!statistics.exists()) {
            for (FinishedGame game : recent.read().toList()) {
                loaded = loaded.counting(game.result());
            }
        }
        return loaded;
    }

    void write(ResultLog results, ResultSummary summary) throws IOException {
        if (results != ResultLog.EMPTY) {
            statistics.store(Optional.of(results));
            writeSummary(summary);
        }
    }

    /** It can always be made again, so it has no {@code .bak}. */
    void writeSummary(ResultSummary summary) throws IOException {
        ResultSummary.Stamped stamped = new ResultSummary.Stamped(summary, statistics.size());
        if (!statistics.isLeftAlone() && !summaryOnDisk.equals(Optional.of(stamped))) {
            folder.files()
                    .replace(
                            summaryFile,
                            summaryFile.resolveSibling("summary.txt" + AtomicFiles.DRAFT),
                            AtomicFiles.Content.of(ResultSummary.FORMAT.write(stamped)));
            summaryOnDisk = Optional.of(stamped);
        }
    }
}
