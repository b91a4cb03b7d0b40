package org.asobiba.storage;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;

/** One person's {@code statistics.txt} of one game, and the summary beside it. On the storage thread alone. */
final class ResultFiles {
    private static final int MAX_SUMMARY_MEGABYTES = 16;

    private final StoreFolder folder;
    private final StoredFile<ResultLog> statistics;
    private final Path summaryFile;
    private Optional<ResultSummary> summaryOnDisk = Optional.empty();
    private long summedUpBytes;

    ResultFiles(StoreFolder folder) {
        this.folder = folder;
        statistics = folder.file("statistics.txt", ResultLog.FORMAT);
        summaryFile = folder.path().resolve("summary.txt");
    }

    /** The stored summary, unless it is missing, damaged or out of date. */
    Optional<ResultSummary> readSummary() {
        summedUpBytes = statistics.size();
        if (summedUpBytes == 0 && !statistics.existsOrHasBackup()) {
            return Optional.of(ResultSummary.EMPTY);
        }
        try {
            byte[] bytes = TextFiles.bytes(summaryFile, MAX_SUMMARY_MEGABYTES);
            summaryOnDisk = ResultSummary.read(new String(bytes, StandardCharsets.UTF_8), summedUpBytes);
        } catch (BadInput e) {
            summaryOnDisk = Optional.empty();
        }
        return summaryOnDisk;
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
        long bytes = statistics.size();
        if (!statistics.isLeftAlone() && (bytes != summedUpBytes || !summaryOnDisk.equals(Optional.of(summary)))) {
            Path draft = summaryFile.resolveSibling("summary.txt" + AtomicFiles.DRAFT);
            folder.files().replace(summaryFile, draft, AtomicFiles.Content.of(summary.write(bytes)));
            summaryOnDisk = Optional.of(summary);
            summedUpBytes = bytes;
        }
    }
}
