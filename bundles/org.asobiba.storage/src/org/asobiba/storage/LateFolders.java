package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the first release stored of a game after the move to people, because somebody went back to it for a while. Such
 * a folder waits as {@code late-N} inside the game's folder, and is renamed {@code late-N.merged} once all that it holds
 * is stored there too. Merging it again after a kill changes nothing. On the storage thread alone.
 */
final class LateFolders {
    private static final Pattern NAME = Pattern.compile("late-\\d+");

    private final StoreFolder game;
    private List<String> merged = List.of();

    LateFolders(StoreFolder game) {
        this.game = game;
    }

    static Path freePlaceIn(Path game) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> game.resolve("late-" + number))
                .filter(place -> !Files.exists(place) && !Files.exists(whenMerged(place)))
                .findFirst()
                .orElseThrow();
    }

    static boolean isWaiting(String name) {
        return name.startsWith("late-") && NAME.matcher(name).matches();
    }

    GameData mergeInto(GameData own) {
        merged = game.names(NAME);
        GameData all = own;
        for (String name : merged) {
            StoreFolder late = game.resolve(name);
            RecentFiles recent = new RecentFiles(late.resolve("recent"));
            GameData more = new SaveFiles(late).load(new ResultFiles(late).load(recent));
            all = new GameData(all.autosaves(), all.unfinished(), all.results().plus(more.results()), all.unfiled());
            for (UnfinishedGame each : more.unfinished()) {
                all = all.settingAside(new SeatedGame(each.saved(), each.seats()), game.now());
            }
            for (SeatedGame each : more.autosaves().playable()) {
                all = all.playing(each, game.now());
            }
            Optional<FinishedGame> uncounted =
                    late.file(FinishedGame.FILE, FinishedGame.FORMAT).load();
            for (FinishedGame each :
                    Stream.concat(recent.read(), uncounted.stream()).toList()) {
                all = all.finishing(each);
            }
        }
        return all;
    }

    /** Call it once what {@link #mergeInto} gave has been written. */
    void markMerged() throws IOException {
        while (!merged.isEmpty()) {
            Path late = game.path().resolve(merged.get(0));
            game.files().rename(late, whenMerged(late));
            merged = merged.subList(1, merged.size());
        }
    }

    private static Path whenMerged(Path late) {
        return late.resolveSibling(late.getFileName() + ".merged");
    }
}
