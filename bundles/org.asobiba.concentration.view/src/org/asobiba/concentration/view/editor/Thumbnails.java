package org.asobiba.concentration.view.editor;

import java.io.ByteArrayInputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.concentration.view.deck.FacePainter;
import org.asobiba.core.Background;
import org.asobiba.core.text.BadInput;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;

/** Small copies of photos for one dialog. A photo is read when it is first painted, the one asked for last going first. */
final class Thumbnails {
    /** Twice the width of a card in a preview, for a zoom of 200%. */
    private static final int SIDE = 240;

    private static final int MAX_WAITING = 100;

    private final DeckStore store;
    private final Background background;
    private final Map<MediaId, Optional<ImageData>> loaded = new LinkedHashMap<>(16, 0.75f, true);
    private final Deque<MediaId> waiting = new ArrayDeque<>();
    private final List<Control> viewers = new ArrayList<>();
    private boolean busy;

    Thumbnails(DeckStore store, Background background) {
        this.store = store;
        this.background = background;
    }

    /** A stored photo's pixels, unless it is missing or damaged. Keep off the UI thread. */
    static Optional<ImageData> read(DeckStore store, MediaId id) {
        try {
            return Optional.of(new ImageData(new ByteArrayInputStream(store.media(id))));
        } catch (BadInput | SWTException unreadable) {
            return Optional.empty();
        }
    }

    /** Has a control painted again whenever a photo arrives. */
    void showIn(Control viewer) {
        viewers.add(viewer);
    }

    /** Its photo is left grey until it has been read. */
    Face face(CardFace content) {
        return new FacePainter(content, content.photo().flatMap(photo -> pixels(photo.id()))).face();
    }

    private Optional<ImageData> pixels(MediaId id) {
        if (!loaded.containsKey(id)) {
            waiting.remove(id);
            waiting.push(id);
            if (waiting.size() > MAX_WAITING) {
                waiting.removeLast();
            }
            loadNext();
        }
        return loaded.getOrDefault(id, Optional.empty());
    }

    private void loadNext() {
        if (!busy && !waiting.isEmpty()) {
            busy = true;
            MediaId id = waiting.pop();
            background.start(
                    task -> read(store, id).map(Thumbnails::reduced),
                    pixels -> arrived(id, pixels),
                    reason -> arrived(id, Optional.empty()));
        }
    }

    private void arrived(MediaId id, Optional<ImageData> pixels) {
        busy = false;
        waiting.remove(id);
        loaded.put(id, pixels);
        if (loaded.size() > DeckLimits.PHOTOS) {
            loaded.remove(loaded.keySet().iterator().next());
        }
        viewers.forEach(Control::redraw);
        loadNext();
    }

    /** Averages blocks of pixels. {@link ImageData#scaledTo} drops pixels instead, which breaks up thin letters. */
    private static ImageData reduced(ImageData source) {
        int block = (Math.max(source.width, source.height) + SIDE - 1) / SIDE;
        if (block == 1 || block > Math.min(source.width, source.height)) {
            return source;
        }
        ImageData small =
                new ImageData(source.width / block, source.height / block, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        int[] line = new int[small.width * block];
        for (int y = 0; y < small.height; y++) {
            int[] sums = new int[3 * small.width];
            for (int down = 0; down < block; down++) {
                source.getPixels(0, y * block + down, line.length, line, 0);
                for (int x = 0; x < line.length; x++) {
                    RGB colour = source.palette.getRGB(line[x]);
                    sums[x / block * 3] += colour.red;
                    sums[x / block * 3 + 1] += colour.green;
                    sums[x / block * 3 + 2] += colour.blue;
                }
            }
            for (int at = 0; at < sums.length; at++) {
                small.data[y * small.bytesPerLine + at] = (byte) (sums[at] / (block * block));
            }
        }
        return small;
    }
}
