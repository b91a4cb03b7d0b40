package org.asobiba.reversi.study.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.records.RecordReader;

/** Makes a library from folders, and reads only the files that the one before did not have as they are now. */
final class LibraryLoader {
    private final Map<Path, LoadedFile> before;
    private final int maxGames;
    private final BooleanSupplier cancelled;
    private final DoubleConsumer progress;
    private final Map<Path, LoadedFile> loaded = new HashMap<>();
    private final Set<Object> seen = new HashSet<>();
    private final NamePool pool = new NamePool();
    private int games;
    private long bytesToRead;
    private long bytesRead;

    LibraryLoader(Map<Path, LoadedFile> before, int maxGames, BooleanSupplier cancelled, DoubleConsumer progress) {
        this.before = before;
        this.maxGames = maxGames;
        this.cancelled = cancelled;
        this.progress = progress;
    }

    GameLibrary load(LibraryFolders folders) {
        Map<String, FolderScan> scans = new HashMap<>();
        for (String folder : folders.paths()) {
            FolderScan.of(folder, FolderScan.MAX_ENTRIES, cancelled).ifPresent(scan -> scans.put(folder, scan));
        }
        bytesToRead = scans.values().stream()
                .flatMap(scan -> scan.files().stream())
                .filter(file -> unchanged(file).isEmpty())
                .mapToLong(FolderScan.Entry::bytes)
                .sum();
        List<FolderReport> reports = new ArrayList<>();
        for (String folder : folders.paths()) {
            reports.add(Optional.ofNullable(scans.get(folder))
                    .map(scan -> read(folder, scan))
                    .orElseGet(() -> new FolderReport(folder, false, 0, 0, List.of(LibraryTexts.of("folder-gone")))));
        }
        return new GameLibrary(reports, loaded);
    }

    private FolderReport read(String folder, FolderScan scan) {
        List<Text> problems = new ArrayList<>(scan.problems());
        List<FolderScan.Entry> files =
                scan.files().stream().filter(file -> seen.add(file.identity())).toList();
        if (files.isEmpty()) {
            problems.add(
                    scan.files().isEmpty()
                            ? LibraryTexts.of("no-files", String.join(", ", RecordReader.EXTENSIONS))
                            : LibraryTexts.of("all-known"));
        } else if (files.stream().anyMatch(FolderScan.Entry::lacksNames)) {
            problems.add(LibraryTexts.of("no-names"));
        }
        int gamesBefore = games;
        int used = 0;
        for (FolderScan.Entry file : files) {
            if (cancelled.getAsBoolean()) {
                break;
            }
            LoadedFile read = unchanged(file).orElseGet(() -> read(file));
            if (games + read.size() > maxGames) {
                problems.add(scan.about(file.path(), LibraryTexts.of("too-many-games", maxGames)));
                break;
            }
            loaded.put(file.path(), read);
            games += read.size();
            used += read.games().isPresent() ? 1 : 0;
            read.problems().forEach(problem -> problems.add(scan.about(file.path(), problem)));
        }
        return new FolderReport(folder, true, used, games - gamesBefore, problems);
    }

    private Optional<LoadedFile> unchanged(FolderScan.Entry file) {
        return Optional.ofNullable(before.get(file.path()))
                .filter(known -> known.stamp().equals(file.stamp()));
    }

    private LoadedFile read(FolderScan.Entry file) {
        progress.accept((double) bytesRead / Math.max(1, bytesToRead));
        bytesRead += file.bytes();
        return LoadedFile.read(file.path(), file.stamp(), pool);
    }
}
