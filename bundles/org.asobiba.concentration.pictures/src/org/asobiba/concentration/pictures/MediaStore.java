package org.asobiba.concentration.pictures;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.text.BadInput;

/** Photos and sounds, a file each, named by their content. Those of a format 1 deck are read from that deck's file. */
final class MediaStore {
    /** How long a file outlives its last use, so that the editor can undo, and can save what it has just imported. */
    static final Duration GRACE = Duration.ofDays(2);

    private static final Pattern HASH = Pattern.compile("(?i)[0-9a-f]{64}");

    /** Where this process last saw the pictures of format 1 decks. Only a hint: what is read is checked by its hash. */
    private static final Map<MediaId, Place> PLACES = new ConcurrentHashMap<>();

    private final DeckFolder folder;

    MediaStore(DeckFolder folder) {
        this.folder = folder;
    }

    static MediaId idOf(byte[] bytes) {
        try {
            return new MediaId(HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }

    MediaId add(byte[] bytes) {
        MediaId id = idOf(bytes);
        try {
            folder.change(() -> folder.write(fileOf(id), out -> out.write(bytes)));
        } catch (IOException e) {
            throw new BadInput(DeckMessages.of("media.unwritable", String.valueOf(e.getMessage())));
        }
        return id;
    }

    Optional<byte[]> find(MediaId id) {
        return inOwnFile(id).or(() -> inPictureDeck(id)).or(() -> {
            indexPictureDecks();
            return inPictureDeck(id);
        });
    }

    /** Gives each of a deck's photos and sounds that can be found a file of its own, and starts its grace again. */
    void hold(PairDeck deck) throws IOException {
        for (MediaId id : deck.media()) {
            if (Files.exists(fileOf(id))) {
                Files.setLastModifiedTime(fileOf(id), FileTime.from(Instant.now()));
            } else {
                find(id).ifPresent(this::add);
            }
        }
    }

    /** The bytes that a deck's photos and sounds take, once they are held. */
    long size(PairDeck deck) {
        return deck.media().stream()
                .mapToLong(id -> fileOf(id).toFile().length())
                .sum();
    }

    /** Reads a format 1 deck, and notes where its pictures are. */
    PairDeck pictureDeck(Path file) throws IOException {
        AtomicInteger number = new AtomicInteger();
        try (PictureDeckFile deck = new PictureDeckFile(file)) {
            return deck.deck(bytes -> {
                MediaId id = idOf(bytes);
                PLACES.put(id, new Place(file, number.incrementAndGet()));
                return id;
            });
        }
    }

    /**
     * Deletes what killed writes left, and the media past their grace that no file names. Files are searched for hashes
     * and not parsed, so a damaged or newer deck keeps its media too.
     */
    void cleanUp() throws IOException {
        Set<String> unused = new HashSet<>();
        Instant oldest = Instant.now().minus(GRACE);
        for (Path file : DeckFolder.list(folder.media(), "")) {
            if (file.toString().endsWith(AtomicFiles.DRAFT)) {
                folder.files().delete(file);
            } else if (Files.getLastModifiedTime(file).toInstant().isBefore(oldest)) {
                unused.add(file.getFileName().toString());
            }
        }
        List<Path> texts = new ArrayList<>();
        for (Path place : List.of(folder.root(), folder.drafts(), folder.kept())) {
            texts.addAll(DeckFolder.list(place, ""));
        }
        for (Path file : texts) {
            String name = file.getFileName().toString();
            if (name.endsWith(AtomicFiles.DRAFT) || name.endsWith(".draft")) {
                folder.files().delete(file);
            } else if (!unused.isEmpty() && name.contains(DeckFolder.TEXT)) {
                // Without its zeros, a deck that was saved again as UTF-16 is searched as well.
                String text = new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1).replace("\0", "");
                HASH.matcher(text)
                        .results()
                        .forEach(hash -> unused.remove(hash.group().toLowerCase(Locale.ROOT)));
            }
        }
        for (String name : unused) {
            folder.files().delete(folder.media().resolve(name));
        }
    }

    private Optional<byte[]> inOwnFile(MediaId id) {
        try {
            return Optional.of(Files.readAllBytes(fileOf(id)))
                    .filter(bytes -> idOf(bytes).equals(id));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    private Optional<byte[]> inPictureDeck(MediaId id) {
        Place place = PLACES.get(id);
        if (place == null || !place.file().startsWith(folder.root())) {
            return Optional.empty();
        }
        try (PictureDeckFile deck = new PictureDeckFile(place.file())) {
            return Optional.of(deck.picture(place.number()).bytes())
                    .filter(bytes -> idOf(bytes).equals(id));
        } catch (IOException | IllegalArgumentException gone) {
            return Optional.empty();
        }
    }

    private void indexPictureDecks() {
        try {
            DeckFolder.list(folder.root(), PictureDeckFile.EXTENSION).forEach(this::index);
        } catch (IOException unreadable) {
            // The picture is then reported as missing.
        }
    }

    private void index(Path file) {
        try {
            pictureDeck(file);
        } catch (IOException | IllegalArgumentException | BadInput damaged) {
            // The picture may still be in another deck.
        }
    }

    private Path fileOf(MediaId id) {
        return folder.media().resolve(id.hash());
    }

    private record Place(Path file, int number) {}
}
