package org.asobiba.concentration.view.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.BuiltInDeck;
import org.asobiba.concentration.model.deck.BuiltInDecks;
import org.asobiba.concentration.pictures.DeckDraft;
import org.asobiba.concentration.pictures.StoredDeck;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.core.text.Text;

/**
 * A line in the list of all decks.
 *
 * @param choice empty for a draft whose deck is not in the store
 * @param draft its changes that are not saved
 */
record DeckEntry(Optional<DeckChoice> choice, Optional<DeckDraft> draft) {
    /** Own decks come first, with unsaved ones above them. */
    static List<DeckEntry> all(List<StoredDeck> stored, List<DeckDraft> drafts, Optional<DeckChoice> present) {
        List<String> names = stored.stream().map(StoredDeck::name).toList();
        Stream<DeckEntry> unsaved = drafts.stream()
                .filter(draft -> !names.contains(draft.original()))
                .map(draft -> new DeckEntry(Optional.empty(), Optional.of(draft)));
        Stream<DeckEntry> own = names.stream()
                .map(name -> new DeckEntry(
                        Optional.of(new DeckChoice.Own(name)),
                        drafts.stream()
                                .filter(draft -> draft.original().equals(name))
                                .findFirst()));
        Stream<DeckChoice> builtIn = Stream.of(
                        present.filter(DeckChoice.OwnCharacters.class::isInstance).stream(),
                        BuiltInDecks.all().stream().<DeckChoice>map(DeckChoice.BuiltIn::of),
                        Stream.of(Deck.values()).<DeckChoice>map(DeckChoice.Classic::new))
                .flatMap(Function.identity());
        return Stream.of(unsaved, own, builtIn.map(choice -> new DeckEntry(Optional.of(choice), Optional.empty())))
                .flatMap(Function.identity())
                .toList();
    }

    /** Whether it is that deck, in whatever range. */
    boolean is(DeckChoice other) {
        return choice.filter(own -> own.equals(other)
                        || own instanceof DeckChoice.BuiltIn mine
                                && other instanceof DeckChoice.BuiltIn theirs
                                && mine.deck().equals(theirs.deck()))
                .isPresent();
    }

    Optional<String> storedName() {
        return choice.flatMap(
                own -> own instanceof DeckChoice.Own deck ? Optional.of(deck.storedName()) : Optional.empty());
    }

    boolean isOwn() {
        return storedName().isPresent() || draft.isPresent();
    }

    Optional<BuiltInDeck.Generated> generated() {
        return choice.flatMap(
                own -> own instanceof DeckChoice.BuiltIn deck && deck.deck() instanceof BuiltInDeck.Generated made
                        ? Optional.of(made)
                        : Optional.empty());
    }

    Text label() {
        Text name = generated()
                .map(BuiltInDeck::name)
                .or(() -> choice.map(DeckChoice::name))
                .or(() -> draft.map(unsaved -> unsaved.deck().name())
                        .filter(typed -> !typed.isBlank())
                        .map(Text::of))
                .orElse(EditorMessages.say("unnamed"));
        return draft.isPresent() ? EditorMessages.say("decks.unsaved", name) : name;
    }
}
