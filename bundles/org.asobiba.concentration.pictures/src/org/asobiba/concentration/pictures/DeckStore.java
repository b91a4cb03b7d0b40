package org.asobiba.concentration.pictures;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.text.BadInput;

/** The decks in one folder, a file each. Every call goes to the disk, and a failure is a {@link BadInput}. */
public final class DeckStore {
    private static final String DECK = ".deck";
    private static final String DRAFT = ".draft";

    private final Path folder;

    /** The folder is made when the first deck is saved. */
    public DeckStore(Path folder) {
        this.folder = folder;
    }

    /** The decks in order of name, without any that is too damaged to tell its name. */
    public List<Deck> decks() {
        try {
            return files(DECK).stream()
                    .flatMap(file -> deckIn(file).stream())
                    .sorted(Comparator.comparing(Deck::name, Collator.getInstance()))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw failure("store.unreadable", folder.toString(), e);
        }
    }

    /** Stores a new deck under a {@link DeckName#tidy tidy} name. It appears whole or not at all. */
    public synchronized void save(String name, List<Picture> pictures) {
        if (name.isEmpty() || !name.equals(DeckName.tidy(name)) || pictures.isEmpty()) {
            throw new IllegalArgumentException("A deck needs a tidy name and a picture: " + name);
        }
        if (deckIn(fileOf(name)).isPresent()) {
            throw new BadInput(DeckMessages.of("deck.taken", name));
        }
        try {
            Files.createDirectories(folder);
            // A draft that is there already was left by a process that died while it wrote.
            for (Path stale : files(DRAFT)) {
                Files.deleteIfExists(stale);
            }
            write(name, pictures);
        } catch (IOException | UncheckedIOException e) {
            throw failure("deck.unwritable", name, e);
        }
    }

    /**
     * Some of a deck's pictures, or all if it has no more than are wanted.
     *
     * @param variety picks them: the same number gives the same pictures in the same order
     */
    public List<Picture> draw(String name, int wanted, long variety) {
        Path file = fileOf(name);
        if (Files.notExists(file)) {
            throw new BadInput(DeckMessages.of("deck.missing", name));
        }
        try (DeckFile deck = new DeckFile(file)) {
            if (deck.isNewer()) {
                throw new BadInput(DeckMessages.of("deck.newer", name));
            }
            List<Integer> numbers = new Dice(variety)
                    .shuffled(
                            IntStream.rangeClosed(1, deck.deck().size()).boxed().toList());
            List<Picture> pictures = new ArrayList<>();
            for (int number : numbers.subList(0, Math.min(wanted, numbers.size()))) {
                pictures.add(deck.picture(number));
            }
            return pictures;
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInput(DeckMessages.of("deck.damaged", name));
        }
    }

    /** Deletes a deck's copies, if it exists. */
    public void delete(String name) {
        try {
            Files.deleteIfExists(fileOf(name));
        } catch (IOException e) {
            throw failure("deck.undeletable", name, e);
        }
    }

    private void write(String name, List<Picture> pictures) throws IOException {
        Path draft = Files.createTempFile(folder, "deck", DRAFT);
        AtomicFiles.REAL.replace(fileOf(name), draft, out -> DeckFile.write(name, pictures, out));
    }

    /** A copy of a deck's file under another name is left out, as {@link #draw} would not find it. */
    private Optional<Deck> deckIn(Path file) {
        try (DeckFile deck = new DeckFile(file)) {
            return Optional.of(deck.deck()).filter(found -> fileOf(found.name()).equals(file));
        } catch (IOException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    private List<Path> files(String extension) throws IOException {
        if (Files.notExists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(extension)).toList();
        }
    }

    private Path fileOf(String name) {
        return folder.resolve(UUID.nameUUIDFromBytes(DeckName.tidy(name).getBytes(StandardCharsets.UTF_8)) + DECK);
    }

    private static BadInput failure(String key, String subject, Exception cause) {
        return new BadInput(DeckMessages.of(key, subject, String.valueOf(cause.getMessage())));
    }

    /**
     * A stored deck.
     *
     * @param name as the player typed it
     * @param size how many pictures it has
     */
    public record Deck(String name, int size) {}
}
