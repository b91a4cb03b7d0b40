package org.asobiba.concentration.pictures;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.FaceText;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.decode.Decoder;
import org.asobiba.concentration.pictures.lists.Markup;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.eclipse.jdt.annotation.Nullable;

/** Reads the cards of an H5P memory game, whose fields the {@code semantics.json} of H5P.MemoryGame 1.3 defines. */
final class H5pGame {
    static final String INDEX = "h5p.json";

    private static final String LIBRARY = "H5P.MemoryGame";

    private final CheckedArchive archive;
    private final String content;
    private final DeckStore store;
    private final BooleanSupplier cancelled;
    private final Map<String, MediaId> photosByPath = new HashMap<>();
    private final Map<String, MediaId> soundsByPath = new HashMap<>();
    private final List<Text> passedOver = new ArrayList<>();

    private H5pGame(CheckedArchive archive, String content, DeckStore store, BooleanSupplier cancelled) {
        this.archive = archive;
        this.content = content;
        this.store = store;
        this.cancelled = cancelled;
    }

    static DeckImport read(CheckedArchive archive, String folder, DeckStore store, BooleanSupplier cancelled)
            throws IOException {
        JsonObject about = json(archive, folder + INDEX);
        if (!LIBRARY.equals(string(about, "mainLibrary"))) {
            throw new BadInput(DeckMessages.of("h5p.other", BadInput.excerpt(string(about, "mainLibrary"))));
        }
        List<H5pCard> cards = objects(json(archive, folder + "content/content.json"), "cards").stream()
                .map(H5pCard::of)
                .toList();
        List<Side> sides = cards.stream()
                .flatMap(card -> Stream.of(card.first(), card.second()))
                .toList();
        DeckCheck.requireCounts(cards.size(), (int) sides.stream()
                .map(Side::image)
                .filter(path -> !path.isEmpty())
                .distinct()
                .count());
        for (Side side : sides) {
            Stream.concat(Stream.of(side.image()), side.sounds().stream()).forEach(archive::requireInside);
        }
        H5pGame game = new H5pGame(archive, folder + "content/", store, cancelled);
        List<Pair> pairs = game.pairs(cards);
        return new DeckImport(
                PairDeck.of(Markup.unescape(string(about, "title")), pairs),
                List.of(DeckMessages.of("kind.h5p")),
                game.passedOver,
                Optional.empty());
    }

    private List<Pair> pairs(List<H5pCard> cards) throws IOException {
        List<Pair> pairs = new ArrayList<>();
        for (int number = 1; number <= cards.size() && !cancelled.getAsBoolean(); number++) {
            H5pCard card = cards.get(number - 1);
            try {
                CardFace first = face(card.first());
                CardFace second = face(card.second());
                Optional<MediaId> sound = sound(card.first(), number);
                pairs.add(Pair.of(
                                first.withSound(sound),
                                second.withSound(
                                        card.second().equals(card.first()) ? sound : sound(card.second(), number)))
                        .withNote(FaceText.cut(card.note(), DeckLimits.NOTE)));
            } catch (BadInput e) {
                passedOver.add(DeckMessages.of("h5p.passed", number, e.reason()));
            }
        }
        return pairs;
    }

    /** A card with only a sound shows the words that H5P gives to a screen reader. */
    private CardFace face(Side side) throws IOException {
        if (side.image().isEmpty()) {
            CardFace words = CardFace.of(FaceText.cut(side.words(), DeckLimits.TEXT));
            if (words.isBlank()) {
                throw new BadInput(DeckMessages.of("h5p.blank"));
            }
            return words;
        }
        MediaId id = photosByPath.get(side.image());
        if (id == null) {
            id = store.addMedia(Decoder.copy(archive.bytes(content + side.image(), ImportLimits.MEGABYTES), cancelled));
            photosByPath.put(side.image(), id);
        }
        // H5P has no text on its cards, so teachers make pictures of words, which must not be cropped.
        return CardFace.of(new FacePicture.Photo(id, FacePicture.Framing.WHOLE, side.words()));
    }

    /** H5P may hold one sound in several formats. */
    private Optional<MediaId> sound(Side side, int number) throws IOException {
        Optional<Text> refusal = Optional.empty();
        for (String path : side.sounds()) {
            try {
                if (!soundsByPath.containsKey(path)) {
                    soundsByPath.put(
                            path,
                            store.addMedia(
                                    WavFile.checked(archive.bytes(content + path, ImportLimits.SOUND_MEGABYTES))));
                }
                return Optional.ofNullable(soundsByPath.get(path));
            } catch (BadInput e) {
                refusal = Optional.of(e.reason());
            }
        }
        refusal.ifPresent(reason -> passedOver.add(DeckMessages.of("h5p.silent", number, reason)));
        return Optional.empty();
    }

    private static JsonObject json(CheckedArchive archive, String name) throws IOException {
        try {
            return object(JsonParser.parseString(TextFiles.decode(archive.bytes(name, ImportLimits.LIST_MEGABYTES))));
        } catch (JsonParseException e) {
            throw new ZipException(name + " is not JSON");
        }
    }

    private static JsonObject object(@Nullable JsonElement value) {
        return value instanceof JsonObject object ? object : new JsonObject();
    }

    private static List<JsonObject> objects(JsonObject parent, String key) {
        return parent.get(key) instanceof JsonArray array
                ? array.asList().stream().map(H5pGame::object).toList()
                : List.of();
    }

    private static String string(JsonObject parent, String key) {
        return parent.get(key) instanceof JsonPrimitive value ? value.getAsString() : "";
    }

    /** H5P's editor marks a file that was just uploaded, and some exports keep the mark. */
    private static String path(JsonObject file) {
        return string(file, "path").replaceFirst("#tmp$", "");
    }

    private record Side(String image, String words, List<String> sounds) {
        private static final int MAX_FORMATS = 4;

        static Side of(JsonObject card, String image, String audio) {
            return new Side(
                    path(object(card.get(image))),
                    Markup.unescape(string(card, image + "Alt")),
                    objects(card, audio).stream()
                            .limit(MAX_FORMATS)
                            .map(H5pGame::path)
                            .toList());
        }
    }

    private record H5pCard(Side first, Side second, String note) {
        static H5pCard of(JsonObject card) {
            // In version 1.0 a card is its image.
            Side first = card.has("path") ? new Side(path(card), "", List.of()) : Side.of(card, "image", "audio");
            Side match = Side.of(card, "match", "matchAudio");
            return new H5pCard(
                    first,
                    match.image().isEmpty() && match.sounds().isEmpty() ? first : match,
                    Markup.unescape(string(card, "description")));
        }
    }
}
