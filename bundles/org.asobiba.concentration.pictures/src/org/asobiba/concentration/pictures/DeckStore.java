package org.asobiba.concentration.pictures;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.platform.DataFolder;
import org.asobiba.core.save.NewerVersion;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/**
 * The decks that all people and all three games share. Every call goes to the disk, so the window calls it in the
 * background, and a command may use it at the same time. A failure is a {@link BadInput}, and a kill at any moment leaves
 * each deck as it was before or after.
 */
public final class DeckStore {
    private static final int KEY_LENGTH = 24;

    private final DeckFolder folder;
    private final MediaStore media;

    /** The folder is made when the first thing is stored. */
    public DeckStore(Path folder) {
        this(folder, AtomicFiles.REAL);
    }

    DeckStore(Path root, AtomicFiles files) {
        folder = new DeckFolder(root, files);
        media = new MediaStore(folder);
    }

    /** The store in the product's data folder. */
    public static DeckStore shared() {
        return new DeckStore(DataFolder.path().resolve("plugin-data/concentration/decks"));
    }

    /** The decks in order of name, without any that is too damaged to tell its name. No picture is read. */
    public List<StoredDeck> list() {
        Map<String, StoredDeck> decks = new TreeMap<>();
        for (String extension : List.of(PictureDeckFile.EXTENSION, DeckFolder.TEXT)) {
            for (Path file : files(folder.root(), extension)) {
                // A copy of a deck's file under another name is left out, as load would not find it.
                summary(file)
                        .filter(deck -> fileOf(deck.name(), extension).equals(file))
                        .ifPresent(deck -> decks.put(deck.name(), deck));
            }
        }
        return decks.values().stream()
                .sorted(Comparator.comparing(StoredDeck::name, Collator.getInstance()))
                .toList();
    }

    /** The wanted name or, if a deck has it, one like "Animals 2". */
    public String freeName(String wanted) {
        return DeckName.free(wanted, list().stream().map(StoredDeck::name).toList());
    }

    /** Refuses a name that is blank, or that a listed deck has. */
    public void requireFree(String name) {
        if (DeckName.tidy(name).isEmpty()) {
            throw new BadInput(DeckMessages.of("deck.unnamed"));
        }
        if (existing(name).flatMap(DeckStore::summary).isPresent()) {
            throw new BadInput(DeckMessages.of("deck.taken", DeckName.tidy(name)));
        }
    }

    /** The same as {@link #load(String, Consumer)}, for a caller that will not save the deck again. */
    public PairDeck load(String name) {
        return load(name, skipped -> {});
    }

    /**
     * A deck without the bytes of its media. A deck of format 1 gives a pair of twins for each picture, in order.
     *
     * @param skipped hears of each damaged line, which costs at most its own pair
     */
    public PairDeck load(String name, Consumer<Text> skipped) {
        Path file =
                existing(name).orElseThrow(() -> new BadInput(DeckMessages.of("deck.missing", BadInput.excerpt(name))));
        try {
            PairDeck deck =
                    isText(file) ? DeckText.read(DeckFolder.text(file), skipped).deck() : media.pictureDeck(file);
            return new PairDeck(
                    DeckName.tidy(name),
                    deck.pairs().stream().filter(Pair::isComplete).toList(),
                    deck.twoBacks());
        } catch (NewerVersion e) {
            throw new NewerVersion(DeckMessages.of("deck.newer", name));
        } catch (IOException | IllegalArgumentException | BadInput e) {
            throw new BadInput(DeckMessages.of("deck.damaged", name));
        }
    }

    /** Stores a new deck. It is refused if its name is taken, or for what {@link DeckCheck#problem} finds. */
    public void save(PairDeck deck) {
        replace("", deck);
    }

    /**
     * Stores a deck in place of the one called {@code original}, whose name it need not have. No other deck is ever
     * overwritten. With an empty original it is {@link #save}.
     */
    public void replace(String original, PairDeck deck) {
        DeckCheck.require(deck);
        String name = DeckName.tidy(deck.name());
        boolean sameName = name.equals(DeckName.tidy(original));
        change("deck.unwritable", name, () -> {
            Path file = fileOf(name, DeckFolder.TEXT);
            if (!sameName) {
                requireFree(name);
            }
            media.hold(deck);
            DeckCheck.requireMediaSize(media.size(deck));
            holdMediaOf(original);
            copyAsideIfDamaged(name);
            folder.write(file, AtomicFiles.Content.of(DeckText.write(deck)));
            if (!original.isEmpty()) {
                folder.files().delete(fileOf(original, PictureDeckFile.EXTENSION));
                if (!sameName) {
                    folder.files().delete(fileOf(original, DeckFolder.TEXT));
                }
            }
            cleanUp();
        });
    }

    public void rename(String name, String newName) {
        replace(name, load(name).withName(newName));
    }

    /** Copies a deck, and gives the copy's name. The pairs keep their ids, so what a person knows of them holds for both. */
    public String duplicate(String name) {
        PairDeck copy = load(name).withName(freeName(name));
        save(copy);
        return copy.name();
    }

    /** Removes a deck, if it exists. Its media stay for two days at least, so saving it again undoes this. */
    public void remove(String name) {
        change("deck.undeletable", name, () -> {
            holdMediaOf(name);
            folder.files().delete(fileOf(name, PictureDeckFile.EXTENSION));
            folder.files().delete(fileOf(name, DeckFolder.TEXT));
            cleanUp();
        });
    }

    /** Whether a deck has this name, even one that is too damaged to be listed. */
    public boolean contains(String name) {
        return existing(name).isPresent();
    }

    /** The bytes of one photo (JPEG or PNG, at most 720 pixels on a side) or one sound (WAV). */
    public byte[] media(MediaId id) {
        return media.find(id).orElseThrow(() -> new BadInput(DeckMessages.of("media.missing")));
    }

    /** Stores an imported picture. It stays for two days, and then for as long as a deck, a draft or a game has it. */
    public FacePicture.Photo addPhoto(Picture picture, FacePicture.Framing framing) {
        return new FacePicture.Photo(media.add(picture.bytes()), framing, picture.name());
    }

    /** Checks a WAV file and stores it, for as long as {@link #addPhoto} does. */
    public MediaId addSound(Path file) {
        return media.add(WavFile.read(file));
    }

    /**
     * Keeps the pairs of one game, in order and with their media, whatever becomes of their deck. They are never cleaned
     * up: a save may lie in any folder, where no search would find that it needs them.
     *
     * @param dealt the deck with just those pairs
     * @return 24 hexadecimal digits, the same for the same cards
     */
    public String keep(PairDeck dealt) {
        String text = DeckText.write(dealt);
        String key = keyOf(text);
        change("deck.unwritable", dealt.name(), () -> {
            media.hold(dealt);
            folder.write(folder.kept().resolve(key + DeckFolder.TEXT), AtomicFiles.Content.of(text));
        });
        return key;
    }

    /** What {@link #keep} was given. The key may be any text from a save. */
    public PairDeck kept(String key) {
        if (key.matches("[0-9a-f]{" + KEY_LENGTH + "}")) {
            Path file = folder.kept().resolve(key + DeckFolder.TEXT);
            if (Files.exists(file)) {
                return DeckText.readWhole(DeckFolder.text(file));
            }
        }
        throw new BadInput(DeckMessages.of("kept.missing"));
    }

    /** Stores the editor's work, in place of any earlier draft of the same original. */
    public void saveDraft(DeckDraft draft) {
        change("deck.unwritable", draft.deck().name(), () -> {
            media.hold(draft.deck());
            folder.write(draftOf(draft.original()), AtomicFiles.Content.of(DeckText.write(draft)));
        });
    }

    /** The drafts that can be read, the latest first. */
    public List<DeckDraft> drafts() {
        return files(folder.drafts(), DeckFolder.TEXT).stream()
                .sorted(Comparator.comparingLong((Path file) -> file.toFile().lastModified())
                        .reversed())
                .flatMap(file -> readable(file).stream())
                .toList();
    }

    /** Forgets a draft. Saving a deck does not, so the editor calls this afterwards. */
    public void discardDraft(String original) {
        change("deck.undeletable", original, () -> folder.files().delete(draftOf(original)));
    }

    MediaId addMedia(byte[] bytes) {
        return media.add(bytes);
    }

    private void holdMediaOf(String name) throws IOException {
        try {
            media.hold(load(name));
        } catch (BadInput missingOrDamaged) {
            // Nobody had it open, so there is nothing to undo.
        }
    }

    /** What could not be read of a deck is never overwritten without a copy. */
    private void copyAsideIfDamaged(String name) throws IOException {
        Path file = fileOf(name, DeckFolder.TEXT);
        if (Files.notExists(file)) {
            return;
        }
        try {
            DeckText.readWhole(DeckFolder.text(file));
        } catch (NewerVersion e) {
            throw new NewerVersion(DeckMessages.of("deck.newer", name));
        } catch (BadInput damaged) {
            folder.write(fileOf(name, DeckFolder.TEXT + ".damaged"), out -> Files.copy(file, out));
        }
    }

    private void cleanUp() {
        try {
            media.cleanUp();
        } catch (IOException e) {
            // The change itself is made, and the next one cleans up.
        }
    }

    private static String keyOf(String text) {
        return MediaStore.idOf(text.getBytes(StandardCharsets.UTF_8)).hash().substring(0, KEY_LENGTH);
    }

    private static Optional<StoredDeck> summary(Path file) {
        if (isText(file)) {
            return readable(file)
                    .map(DeckDraft::deck)
                    .map(deck -> new StoredDeck(deck.name(), (int)
                            deck.pairs().stream().filter(Pair::isComplete).count()));
        }
        try (PictureDeckFile deck = new PictureDeckFile(file)) {
            return Optional.of(deck.summary());
        } catch (IOException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    private static Optional<DeckDraft> readable(Path file) {
        try {
            return Optional.of(DeckText.read(DeckFolder.text(file), skipped -> {}));
        } catch (BadInput damagedOrNewer) {
            return Optional.empty();
        }
    }

    private static boolean isText(Path file) {
        return file.toString().endsWith(DeckFolder.TEXT);
    }

    /** Both files exist if a kill came while a deck of format 1 was replaced. The text is then the later. */
    private Optional<Path> existing(String name) {
        return Stream.of(DeckFolder.TEXT, PictureDeckFile.EXTENSION)
                .map(extension -> fileOf(name, extension))
                .filter(Files::exists)
                .findFirst();
    }

    private Path fileOf(String name, String extension) {
        return DeckFolder.named(folder.root(), name, extension);
    }

    private Path draftOf(String original) {
        return DeckFolder.named(folder.drafts(), original, DeckFolder.TEXT);
    }

    private static List<Path> files(Path place, String extension) {
        try {
            return DeckFolder.list(place, extension);
        } catch (IOException e) {
            throw new BadInput(DeckMessages.of("store.unreadable", place.toString(), String.valueOf(e.getMessage())));
        }
    }

    private void change(String failure, String name, DeckFolder.Change change) {
        try {
            folder.change(change);
        } catch (IOException e) {
            throw new BadInput(DeckMessages.of(failure, name, String.valueOf(e.getMessage())));
        }
    }
}
