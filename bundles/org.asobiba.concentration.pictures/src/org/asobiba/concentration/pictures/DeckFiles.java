package org.asobiba.concentration.pictures;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.FaceText;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.decode.Decoder;
import org.asobiba.concentration.pictures.lists.ListChoices;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** Takes decks in from files, and gives them out as files. Both block, and a failure is a {@link BadInput}. */
public final class DeckFiles {
    /** How the name of an exported deck ends. */
    public static final String EXTENSION = ".asobiba-deck";

    private static final Pattern OWN_NAME = Pattern.compile("(?is).*\\.(asobiba-deck|deck|h5p|csv|tsv)");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(CON|PRN|AUX|NUL|COM\\d|LPT\\d)(\\..*)?");
    private static final int HEAD = 64;

    private DeckFiles() {}

    /** Whether a file's name says that it is a deck. A {@code .txt} may be a list too, but may as well be another game's. */
    public static boolean suits(Path file) {
        return OWN_NAME.matcher(file.toString()).matches();
    }

    /** Whether a file is empty or an exported deck, so that exporting over it loses nothing else. */
    public static boolean isExport(Path file) {
        try (CheckedArchive archive = CheckedArchive.open(file)) {
            return archive.folderOf(DeckArchive.INDEX).isPresent();
        } catch (IOException | IllegalArgumentException | BadInput other) {
            return Files.isRegularFile(file) && file.toFile().length() == 0;
        }
    }

    /** A deck's name as a file name that every system accepts. */
    public static String fileName(String deckName) {
        String stem = DeckName.tidy(deckName).replaceAll("[\\\\/:*?\"<>|]", "_").replaceFirst("^\\.", "_");
        return (stem.isEmpty() || WINDOWS_DEVICE.matcher(stem).matches() ? "_" : "") + stem + EXTENSION;
    }

    /** Writes a deck with its photos and sounds as one file, whole or not at all, in place of any that is there. */
    public static void export(PairDeck deck, DeckStore store, Path file) {
        DeckCheck.require(deck);
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new BadInput(DeckMessages.of("file.no-folder", file));
        }
        try {
            AtomicFiles.REAL.replace(file, out -> DeckArchive.write(deck, store, out));
        } catch (IOException e) {
            throw new BadInput(DeckMessages.of("file.unwritable", file, String.valueOf(e.getMessage())));
        }
    }

    /**
     * Reads an exported deck, a picture deck of format 1, an H5P memory game, a list, a picture or a folder of pictures. A
     * file is told by its content. One that is past a limit is refused before anything is stored.
     */
    public static DeckImport read(Path file, DeckStore store, BooleanSupplier cancelled) {
        return read(file, store, ListEncoding.AUTOMATIC, cancelled);
    }

    /** The same, with the encoding that a list is to be read in. */
    public static DeckImport read(Path file, DeckStore store, ListEncoding encoding, BooleanSupplier cancelled) {
        String name = new ImportFile(file.toAbsolutePath().normalize(), "").title();
        if (Files.isDirectory(file)) {
            return pictures(file, store, cancelled).orNamed(name);
        }
        if (!Files.isRegularFile(file)) {
            // A pipe can be read only once.
            return text(file, store, encoding, name);
        }
        byte[] head = TextFiles.start(file, HEAD);
        String start = new String(head, StandardCharsets.ISO_8859_1);
        if (start.startsWith("PK\3\4") || start.startsWith("PK\5\6")) {
            return archive(file, store, cancelled).orNamed(name);
        }
        if (start.startsWith("\u00D0\u00CF\u0011\u00E0")) {
            throw new BadInput(DeckMessages.of("file.spreadsheet", file));
        }
        if (Decoder.isPicture(head)) {
            return pictures(file, store, cancelled).orNamed(name);
        }
        if (file.toString().matches("(?is).*\\.(asobiba-deck|deck|h5p)") && start.indexOf('\0') >= 0) {
            throw new BadInput(DeckMessages.of("file.damaged", file));
        }
        return text(file, store, encoding, name);
    }

    private static DeckImport text(Path file, DeckStore store, ListEncoding encoding, String name) {
        byte[] bytes = TextFiles.bytes(file, ImportLimits.LIST_MEGABYTES);
        Charset charset = encoding.of(bytes);
        String text = TextFiles.decode(bytes, charset);
        String first = TextLine.contentOf(text).findFirst().map(TextLine::text).orElse("");
        if (first.matches("(?i)asobiba-deck\\s+\\d+")) {
            PairDeck deck = DeckText.readWhole(text);
            DeckCheck.requirePairs(deck);
            deck.media().forEach(store::media);
            return whole(deck).orNamed(name);
        }
        // These have commas too, and would be misread as rows.
        if (first.matches(
                "(?is)asobiba[-a-z]*\\s+\\d+|%PDF-.*|\\{\\\\rtf.*|<(\\?xml|!doctype).*|\\[?\\s*\\{\\s*(\".*)?|\\[")) {
            throw new BadInput(DeckMessages.of("file.unknown", file));
        }
        DeckImport list = DeckImport.ofList(text, ListChoices.NONE, name);
        Optional<Text> doubt = ListEncoding.doubtAbout(charset).filter(words -> encoding == ListEncoding.AUTOMATIC);
        return new DeckImport(
                list.deck(),
                Stream.concat(doubt.stream(), list.understood().stream()).toList(),
                list.passedOver(),
                list.list());
    }

    private static DeckImport archive(Path file, DeckStore store, BooleanSupplier cancelled) {
        try (CheckedArchive archive = CheckedArchive.open(file)) {
            Optional<String> h5p = archive.folderOf(H5pGame.INDEX);
            if (h5p.isPresent()) {
                return H5pGame.read(archive, h5p.get(), store, cancelled);
            }
            Optional<String> own = archive.folderOf(DeckArchive.INDEX);
            if (own.isPresent()) {
                return whole(DeckArchive.read(archive, own.get(), store));
            }
            if (archive.folderOf(PictureDeckFile.INDEX).isPresent()) {
                return whole(pictureDeck(file, store));
            }
            throw new BadInput(DeckMessages.of(foreignKind(archive), file));
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInput(DeckMessages.of("file.damaged", file));
        }
    }

    private static String foreignKind(CheckedArchive archive) {
        if (archive.folderOf("workbook.xml")
                .or(() -> archive.folderOf("content.xml"))
                .or(() -> archive.folderOf("Document.iwa"))
                .isPresent()) {
            return "file.spreadsheet";
        }
        return archive.folderOf("collection.anki2").isPresent() ? "file.anki" : "file.unknown";
    }

    private static PairDeck pictureDeck(Path file, DeckStore store) throws IOException {
        try (PictureDeckFile released = new PictureDeckFile(file)) {
            DeckCheck.requireCounts(0, released.summary().size());
            released.deck(bytes -> {
                if (!Decoder.isCopy(bytes)) {
                    throw new IllegalArgumentException("Not a scaled copy");
                }
                return MediaStore.idOf(bytes);
            });
            return released.deck(store::addMedia);
        }
    }

    private static DeckImport pictures(Path place, DeckStore store, BooleanSupplier cancelled) {
        List<Pair> pairs = new ArrayList<>();
        List<Text> passedOver = new ArrayList<>();
        int left = Importer.run(
                List.of(place),
                (outcome, done, total) -> {
                    if (outcome instanceof ImportResult.Imported imported) {
                        pairs.add(PhotoPairs.TWINS.pair(store.addPhoto(imported.picture(), FacePicture.Framing.WHOLE)));
                    } else if (outcome instanceof ImportResult.Skipped skipped) {
                        passedOver.add(
                                DeckMessages.of("file.skipped", FaceText.tidy(skipped.file()), skipped.reason()));
                    }
                },
                cancelled);
        if (left > 0) {
            passedOver.add(DeckMessages.of("file.left", left, DeckLimits.PHOTOS));
        }
        return new DeckImport(
                PairDeck.of("", pairs), List.of(DeckMessages.of("kind.pictures")), passedOver, Optional.empty());
    }

    private static DeckImport whole(PairDeck deck) {
        return new DeckImport(deck, List.of(DeckMessages.of("kind.deck")), List.of(), Optional.empty());
    }
}
