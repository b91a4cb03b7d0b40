package org.asobiba.concentration.pictures;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.model.deck.PairId;
import org.asobiba.core.platform.LineFormat;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** Format 2: a deck as lines of text. Stored decks, drafts, a game's kept cards and exported files all use it. */
final class DeckText {
    /** Above what the most pairs with the longest words take. */
    static final int MEGABYTES = 16;

    private static final LineFormat FORMAT = new LineFormat("asobiba-deck", 2);

    private final List<Pair> pairs = new ArrayList<>();
    private final Set<PairId> ids = new HashSet<>();
    private final Set<String> keywordsOfPair = new HashSet<>();
    private String name = "";
    private String original = "";
    private boolean twoBacks;
    private boolean inPair;

    private DeckText() {}

    static String write(PairDeck deck) {
        return write(new DeckDraft("", deck));
    }

    static String write(DeckDraft draft) {
        PairDeck deck = draft.deck();
        return FORMAT.write(Stream.of(
                        line("name", DeckName.tidy(deck.name())),
                        line("original", DeckName.tidy(draft.original())),
                        line("backs", deck.twoBacks() ? "2" : "1"),
                        deck.pairs().stream().flatMap(DeckText::lines))
                .flatMap(lines -> lines));
    }

    /** A wrong line costs that line alone, so a pair may come back with a blank face. */
    static DeckDraft read(String text, Consumer<Text> skipped) {
        DeckText reader = new DeckText();
        FORMAT.read(text, reader::take, skipped);
        return new DeckDraft(reader.original, new PairDeck(reader.name, reader.pairs, reader.twoBacks));
    }

    /** Refuses a text with any wrong line. */
    static PairDeck readWhole(String text) {
        return read(text, wrong -> {
                    throw new BadInput(DeckMessages.of("deck.bad-index", wrong));
                })
                .deck();
    }

    private static Stream<String> lines(Pair pair) {
        return Stream.of(
                        line("pair", pair.id().key()),
                        lines("first", pair.first()),
                        lines("second", pair.second()),
                        line("note", pair.note()))
                .flatMap(lines -> lines);
    }

    private static Stream<String> lines(String side, CardFace face) {
        return Stream.of(
                        line(side, face.text()),
                        line(side + "-reading", face.reading()),
                        face.picture().stream().map(picture -> side + "-picture " + words(picture)),
                        face.sound().stream().map(sound -> side + "-sound " + sound.hash()))
                .flatMap(lines -> lines);
    }

    private static String words(FacePicture picture) {
        return picture instanceof FacePicture.Photo photo
                ? (photo.framing().name().toLowerCase(Locale.ROOT) + " " + photo.key() + " " + photo.description())
                        .strip()
                : "drawing " + picture.key();
    }

    private static Stream<String> line(String keyword, String value) {
        return value.isEmpty() ? Stream.empty() : Stream.of(keyword + " " + value);
    }

    private void take(TextLine line) {
        switch (line.keyword()) {
            case "name" -> name = DeckName.tidy(line.value());
            case "original" -> original = DeckName.tidy(line.value());
            case "backs" -> twoBacks = Integer.parseInt(line.value()) > 1;
            case "pair" -> startPair(line.value());
            default -> addToPair(line.keyword(), line.value());
        }
    }

    private void startPair(String key) {
        inPair = false;
        PairId id = new PairId(key);
        // Someone who adds a pair by hand copies the lines of another, id and all.
        pairs.add(new Pair(ids.add(id) ? id : PairId.random(), CardFace.BLANK, CardFace.BLANK, ""));
        keywordsOfPair.clear();
        inPair = true;
    }

    private void addToPair(String keyword, String value) {
        // After a mistyped "pair" line, the lines of the next pair must not change the one before.
        inPair &= keywordsOfPair.add(keyword);
        if (!inPair) {
            throw new IllegalArgumentException("Outside a pair");
        }
        Pair pair = pairs.get(pairs.size() - 1);
        Pair changed;
        if (keyword.startsWith("first")) {
            changed = pair.withFaces(with(pair.first(), keyword.substring("first".length()), value), pair.second());
        } else if (keyword.startsWith("second")) {
            changed = pair.withFaces(pair.first(), with(pair.second(), keyword.substring("second".length()), value));
        } else if ("note".equals(keyword)) {
            changed = pair.withNote(value);
        } else {
            throw new IllegalArgumentException(keyword);
        }
        pairs.set(pairs.size() - 1, changed);
    }

    private static CardFace with(CardFace face, String part, String value) {
        return switch (part) {
            case "" -> face.withText(value);
            case "-reading" -> face.withReading(value);
            case "-picture" -> face.withPicture(Optional.of(picture(new TextLine(0, value))));
            case "-sound" -> face.withSound(Optional.of(new MediaId(TextLine.tidy(value))));
            default -> throw new IllegalArgumentException(part);
        };
    }

    private static FacePicture picture(TextLine words) {
        TextLine rest = new TextLine(0, words.value());
        if ("drawing".equals(words.keyword())) {
            return new FacePicture.Drawing(rest.keyword());
        }
        return new FacePicture.Photo(
                new MediaId(rest.keyword()),
                FacePicture.Framing.valueOf(words.keyword().toUpperCase(Locale.ROOT)),
                rest.value());
    }
}
