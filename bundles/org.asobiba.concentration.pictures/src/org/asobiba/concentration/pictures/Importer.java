package org.asobiba.concentration.pictures;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.decode.Decoder;
import org.asobiba.concentration.pictures.decode.ScaledCopy;
import org.asobiba.core.text.BadInput;

/** Makes scaled copies of the pictures among some files and folders. It blocks, and writes nothing. */
public final class Importer {
    /** Room for the largest file and its decoding. */
    private static final long HEAP_FOR_A_WORKER = 400L << 20;

    /** Each adds about 50 MB to what the process holds, as the heap grows with what is in use. */
    private static final int MAX_WORKERS = 2;

    private final Set<MediaId> present;
    private final Listener listener;
    private final BooleanSupplier cancelled;
    private final Map<String, String> labelsByDigest = new HashMap<>();

    private Importer(Collection<MediaId> present, Listener listener, BooleanSupplier cancelled) {
        this.present = Set.copyOf(present);
        this.listener = listener;
        this.cancelled = cancelled;
    }

    /**
     * Imports until the files end, the deck is full or it is cancelled, which takes effect within a picture.
     *
     * @return how many files were not looked at because the deck was full
     * @throws BadInput if there are too many files
     */
    public static int run(List<Path> chosen, Listener listener, BooleanSupplier cancelled) {
        return run(chosen, List.of(), listener, cancelled);
    }

    /**
     * The same for a deck that has photos already. They count towards its limit, and none is imported again.
     *
     * @param present as {@link PairDeck#photos} gives them
     */
    public static int run(
            List<Path> chosen, Collection<MediaId> present, Listener listener, BooleanSupplier cancelled) {
        List<ImportFile> sources = ImportFile.under(chosen, ImportLimits.FILES, cancelled);
        int workers = workers();
        ExecutorService pool = Executors.newFixedThreadPool(workers, Importer::worker);
        try {
            return new Importer(present, listener, cancelled).inOrder(sources, pool, workers);
        } finally {
            pool.shutdown();
        }
    }

    private int inOrder(List<ImportFile> sources, Executor pool, int workers) {
        Deque<CompletableFuture<ScaledCopy>> ahead = new ArrayDeque<>();
        Iterator<ImportFile> waiting = sources.iterator();
        for (int done = 0; done < sources.size() && !cancelled.getAsBoolean(); done++) {
            if (present.size() + labelsByDigest.size() >= ImportLimits.DECK) {
                return sources.size() - done;
            }
            while (ahead.size() < workers && waiting.hasNext()) {
                Path file = waiting.next().file();
                ahead.add(CompletableFuture.supplyAsync(() -> Decoder.copy(file, cancelled), pool));
            }
            ImportResult outcome = outcome(sources.get(done), ahead.remove());
            if (!cancelled.getAsBoolean()) {
                listener.finished(outcome, done + 1, sources.size());
            }
        }
        return 0;
    }

    private ImportResult outcome(ImportFile source, CompletableFuture<ScaledCopy> copying) {
        try {
            ScaledCopy copy = copying.join();
            if (labelsByDigest.containsKey(copy.digest())) {
                return new ImportResult.Skipped(
                        source.label(), DeckMessages.of("twin", labelsByDigest.get(copy.digest())));
            }
            if (present.contains(MediaStore.idOf(copy.encoded()))) {
                return new ImportResult.Skipped(source.label(), DeckMessages.of("present"));
            }
            labelsByDigest.put(copy.digest(), source.label());
            return new ImportResult.Imported(new Picture(source.title(), copy.encoded()));
        } catch (CompletionException e) {
            if (e.getCause() instanceof BadInput refusal) {
                return new ImportResult.Skipped(source.label(), refusal.reason());
            }
            throw e;
        }
    }

    /** One core is left to the window. */
    private static int workers() {
        Runtime runtime = Runtime.getRuntime();
        long affordable = Math.min(runtime.availableProcessors() - 1, runtime.maxMemory() / HEAP_FOR_A_WORKER);
        return (int) Math.max(1, Math.min(MAX_WORKERS, affordable));
    }

    private static Thread worker(Runnable work) {
        Thread thread = new Thread(work, "Picture decoder");
        thread.setDaemon(true);
        return thread;
    }

    /** Hears of each file in order, on the thread that runs the import. It should store a picture and let it go. */
    @FunctionalInterface
    public interface Listener {
        /** The file that is number {@code done} of {@code total} has been dealt with. */
        void finished(ImportResult outcome, int done, int total);
    }
}
