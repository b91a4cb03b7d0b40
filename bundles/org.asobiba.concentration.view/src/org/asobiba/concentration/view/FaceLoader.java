package org.asobiba.concentration.view;

import java.io.ByteArrayInputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairId;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.preferences.Characters;
import org.asobiba.concentration.preferences.DealtCards;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.concentration.preferences.DisplayOptions;
import org.asobiba.concentration.view.deck.Decks;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.core.Dice;
import org.asobiba.core.text.BadInput;
import org.asobiba.ui.Table;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.ImageData;

/** Finds the faces that a game was dealt. Those of an own deck load in the background, and no other picture is read. */
final class FaceLoader {
    private final Table<Pick, PublicState> table;
    private final DealtCards dealt;
    private final DeckChoice choice;
    private final Deck classic;
    private final int needed;

    FaceLoader(Table<Pick, PublicState> table, DisplayOptions display) {
        this.table = table;
        dealt = DealtCards.of(table.options());
        choice = display.choice(table.options());
        classic = table.option(display.deck());
        needed = table.view().settings().board().faces();
    }

    Faces load() {
        if (dealt instanceof DealtCards.Pairs pairs) {
            List<Face> filling = Decks.filling(classic);
            return pairs.kept()
                    .map(key -> inBackground(() -> DeckStore.shared().kept(key).pairs(), filling))
                    .orElseGet(() -> new Faces(filled(builtIn(pairs.ids()), filling), pairs.sides()));
        }
        if (choice instanceof DeckChoice.Own own) {
            // The first release kept no cards with a game. It drew them like this, each time the game was opened.
            long variety = table.variety();
            return inBackground(
                    () -> new Dice(variety)
                            .shuffled(DeckStore.shared().load(own.storedName()).pairs()).stream()
                                    .map(pair -> pair.withFaces(pair.first(), pair.first()))
                                    .toList(),
                    Decks.facesOf(classic));
        }
        if (choice instanceof DeckChoice.OwnCharacters own) {
            return new Faces(Decks.facesOf(classic, Characters.split(own.typed()), needed));
        }
        return new Faces(
                dealt instanceof DealtCards.Shuffled shuffled
                        ? Decks.shuffled(classic, shuffled.order(), needed)
                        : Decks.facesOf(classic));
    }

    private List<Optional<ShownPair>> builtIn(List<PairId> ids) {
        List<Pair> deck = choice instanceof DeckChoice.BuiltIn builtIn ? builtIn.pairs() : List.of();
        return ids.stream()
                .map(id -> deck.stream()
                        .filter(pair -> pair.id().equals(id))
                        .findFirst()
                        .map(pair -> ShownPair.of(pair, FaceLoader::photo)))
                .toList();
    }

    /** Faces are blank until then. One that stood in would change under the player's eyes. */
    private Faces inBackground(Supplier<List<Pair>> source, List<Face> filling) {
        Face blank = new Face(FaceLoader.class, ViewMessages.say("deck.loading"), (surface, card) -> {});
        Faces faces = new Faces(Collections.nCopies(needed, ShownPair.twins(blank)), dealt.sides());
        table.background()
                .start(
                        task -> source.get().stream()
                                .limit(needed)
                                .map(FaceLoader::withPhotos)
                                .toList(),
                        loaded -> {
                            faces.replace(filled(loaded, filling));
                            table.refresh();
                            if (loaded.contains(Optional.empty())) {
                                table.notice(ViewMessages.say("deck.lost-pictures"));
                            } else if (loaded.size() < needed && !table.isForSmallChild()) {
                                table.notice(ViewMessages.say("deck.filled", loaded.size(), needed));
                            }
                        },
                        reason -> {
                            faces.replace(filled(List.of(), filling));
                            table.refresh();
                            table.notice(ViewMessages.say("deck.fallback", reason));
                        });
        return faces;
    }

    private List<ShownPair> filled(List<Optional<ShownPair>> pairs, List<Face> filling) {
        return IntStream.range(0, needed)
                .mapToObj(face -> (face < pairs.size() ? pairs.get(face) : Optional.<ShownPair>empty())
                        .orElseGet(() -> ShownPair.twins(filling.get(face))))
                .toList();
    }

    /** Nothing if a photo is lost or damaged: cards without their pictures could not be told apart. */
    private static Optional<ShownPair> withPhotos(Pair pair) {
        Map<MediaId, ImageData> decoded = new HashMap<>();
        try {
            return Optional.of(ShownPair.of(pair, id -> decoded.computeIfAbsent(id, FaceLoader::photo)));
        } catch (BadInput | SWTException e) {
            return Optional.empty();
        }
    }

    private static ImageData photo(MediaId id) {
        return new ImageData(new ByteArrayInputStream(DeckStore.shared().media(id)));
    }
}
