package org.asobiba.concentration.model.deck;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.asobiba.core.text.Messages;

/** The decks of animals, food and vehicles, and of the words for them. */
final class PictureDecks {
    private static final Messages MESSAGES = Messages.beside(PictureDecks.class);

    static final List<BuiltInDeck> ALL = List.of(
            twins("animals"),
            twins("food"),
            twins("vehicles"),
            // A child who is learning hiragana cannot yet read パンダ, and would later have to unlearn ぱんだ.
            deck(
                    "picture-hiragana",
                    word -> word.japanese().matches("\\p{IsHiragana}+"),
                    PictureDecks::picture,
                    PictureDecks::japanese),
            deck("picture-english", word -> true, PictureDecks::picture, PictureDecks::english),
            deck("japanese-english", word -> true, PictureDecks::japanese, PictureDecks::english));

    private PictureDecks() {}

    private static BuiltInDeck twins(String theme) {
        return deck(theme, word -> word.theme().equals(theme), PictureDecks::picture, PictureDecks::picture);
    }

    private static BuiltInDeck deck(
            String key,
            Predicate<PictureWord> holds,
            Function<PictureWord, CardFace> first,
            Function<PictureWord, CardFace> second) {
        return new BuiltInDeck.Fixed(
                key,
                MESSAGES.text(key),
                () -> PictureWord.all().stream()
                        .filter(holds)
                        .map(word -> new Pair(
                                new PairId(key + "/" + word.name()), first.apply(word), second.apply(word), ""))
                        .toList());
    }

    private static CardFace picture(PictureWord word) {
        return CardFace.of(new FacePicture.Drawing(word.key()));
    }

    private static CardFace japanese(PictureWord word) {
        return CardFace.of(word.japanese());
    }

    private static CardFace english(PictureWord word) {
        return CardFace.of(word.english());
    }
}
