package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.asobiba.core.match.Match;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** Each game's match in progress, the one last abandoned, and those lately finished. */
public final class Saves {
    private static final Messages MESSAGES = Messages.beside(Saves.class);

    private final Shelves shelves;
    private final Disk disk;

    Saves(Shelves shelves, Disk disk) {
        this.shelves = shelves;
        this.disk = disk;
    }

    /** What Continue would resume. */
    public Optional<SavedGame> inProgress(String gameId) {
        return shelves.of(gameId).holdings().current();
    }

    /** What can be brought back, by resuming it and then keeping it. */
    public Optional<SavedGame> abandoned(String gameId) {
        return shelves.of(gameId).holdings().abandoned();
    }

    /** A game from a file, made practice if it goes back on moves that were played here, as after a peek at a card. */
    public SavedGame admit(SavedGame game) {
        Playthrough playthrough = game.playthrough();
        boolean goesBack = Stream.concat(inProgress(game.gameId()).stream(), abandoned(game.gameId()).stream())
                .anyMatch(kept -> kept.playthrough().equals(playthrough) && !Holdings.continues(game, kept));
        return goesBack ? game.with(new Playthrough(playthrough.id(), playthrough.seed(), true)) : game;
    }

    /**
     * Autosaves a match as its game's one in progress. Another that it displaces becomes the abandoned one, if a move
     * was made in it. A match that is over is left to {@link #finish}.
     */
    public void keep(Match<?, ?, ?> match) {
        if (!match.standing().isOver()) {
            SavedGame game = match.save();
            shelves.of(game.gameId()).change(kept -> kept.playing(game));
        }
    }

    /** Gives up the match in progress, as Stop does. */
    public void abandon(String gameId) {
        shelves.of(gameId).change(Holdings::abandoning);
    }

    /** Drops the match in progress, which is then not there to be brought back. */
    public void discard(String gameId) {
        shelves.of(gameId).change(kept -> kept.current().map(kept::without).orElse(kept));
    }

    /** Counts a match that is over, unless it was counted before, and moves it to the recent games. */
    public Comparison finish(Match<?, ?, ?> match) {
        if (!match.standing().isOver()) {
            throw new IllegalArgumentException("the match is not over");
        }
        SavedGame game = match.save();
        Shelf shelf = shelves.of(game.gameId());
        Ledger ledger = shelf.holdings().ledger();
        Result result = Result.of(match, Ledger.dealOf(game), ledger.hasSeenDealOf(game), Instant.now());
        shelf.change(kept -> kept.finishing(new FinishedGame(game, result)));
        if (ledger.hasCounted(result.playthroughId())) {
            return Comparison.COUNTED_BEFORE;
        }
        StatisticsTable earlier = ledger.table(
                result.variant(), result.category(), match.setup().game().lowScoreIsBest());
        return Comparison.of(result, earlier, match.setup());
    }

    /** Sets aside a game in progress or an abandoned one that its rules cannot replay. A notice tells the player. */
    public void reject(SavedGame game, Text reason) {
        shelves.of(game.gameId()).reject(game, reason);
    }

    /** The latest finished matches of every game, newest first. */
    public CompletableFuture<List<FinishedGame>> recent() {
        return disk.call(() -> shelves.all()
                .flatMap(shelf -> shelf.recent().stream())
                .sorted(Comparator.comparing(
                                (FinishedGame game) -> game.result().when())
                        .reversed())
                .toList());
    }

    /** Writes to a file that the player chose, whole or not at all. It fails with a {@link BadInput} as the cause. */
    public CompletableFuture<Path> export(SavedGame game, Path file) {
        return disk.call(() -> write(game, file));
    }

    /** Does the work of {@link #export} on the caller's thread. */
    public static Path write(SavedGame game, Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInput(MESSAGES.text("cannot-export", file, MESSAGES.text("cause.folder")));
        }
        Path draft =
                file.toAbsolutePath().resolveSibling("." + game.playthrough().id() + ".tmp");
        try {
            AtomicFiles.REAL.writeDraft(draft, SaveFormat.write(game));
            AtomicFiles.REAL.rename(draft, file);
            return file;
        } catch (IOException e) {
            Text cause = Disk.cause(e, draft.getParent());
            draft.toFile().delete();
            throw new BadInput(MESSAGES.text("cannot-export", file, cause));
        }
    }
}
