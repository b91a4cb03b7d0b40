package org.asobiba.concentration.pictures;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.decode.Decoder;
import org.asobiba.concentration.pictures.decode.ScaledCopy;
import org.asobiba.core.text.BadInput;

/**
 * Makes scaled copies of the pictures among some files and folders. It blocks, and writes nothing. It decodes one picture
 * at a time, because a second at once raises the peak of the process's memory by more than half.
 */
public final class Importer {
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
        return new Importer(present, listener, cancelled).inOrder(sources);
    }

    private int inOrder(List<ImportFile> sources) {
        for (int done = 0; done < sources.size() && !cancelled.getAsBoolean(); done++) {
            if (present.size() + labelsByDigest.size() >= ImportLimits.DECK) {
                return sources.size() - done;
            }
            ImportResult outcome = outcome(sources.get(done));
            if (!cancelled.getAsBoolean()) {
                listener.finished(outcome, done + 1, sources.size());
            }
        }
        return 0;
    }

    private ImportResult outcome(ImportFile source) {
        try {
            ScaledCopy copy = Decoder.copy(source.file(), cancelled);
            if (labelsByDigest.containsKey(copy.digest())) {
                return new ImportResult.Skipped(
                        source.label(), DeckMessages.of("twin", labelsByDigest.get(copy.digest())));
            }
            if (present.contains(MediaStore.idOf(copy.encoded()))) {
                return new ImportResult.Skipped(source.label(), DeckMessages.of("present"));
            }
            labelsByDigest.put(copy.digest(), source.label());
            return new ImportResult.Imported(new Picture(source.title(), copy.encoded()));
        } catch (BadInput refusal) {
            return new ImportResult.Skipped(source.label(), refusal.reason());
        }
    }

    /** Hears of each file in order, on the thread that runs the import. It should store a picture and let it go. */
    @FunctionalInterface
    public interface Listener {
        /** The file that is number {@code done} of {@code total} has been dealt with. */
        void finished(ImportResult outcome, int done, int total);
    }
}
