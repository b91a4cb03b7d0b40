package org.asobiba.concentration.view;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.view.deck.Decks;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The illustrated topics from which each game's help is made. */
final class HelpTopics {
    private HelpTopics() {}

    private static HelpTopic topic(String key, Drawing picture) {
        return new HelpTopic(
                ViewMessages.say("help." + key + ".title"), ViewMessages.say("help." + key + ".body"), picture);
    }

    /** Cards, with something more drawn over them. */
    private static Drawing marked(CardIllustration cards, BiConsumer<Surface, Grid> marks) {
        return (surface, box) -> {
            CardIllustration.ground(surface, box, cards.backdrop());
            marks.accept(surface, cards.cards(surface, box.scaled(0.84)));
        };
    }

    private static Drawing ringed(CardIllustration cards, Paint paint, int... places) {
        return marked(
                cards,
                (surface, grid) -> IntStream.of(places).forEach(at -> CardArt.ring(surface, grid.box(at), paint)));
    }

    static HelpTopic match(Deck deck) {
        return topic("match", ringed(new CardIllustration(Tint.GREEN, deck, "#h##", "###h"), Tint.GOLD, 1, 7));
    }

    static HelpTopic mismatch(Deck deck) {
        return topic("mismatch", new CardIllustration(Tint.RED, deck, "#.e#", "d##."));
    }

    static HelpTopic winning(Deck deck) {
        String cards = "dgebebdg";
        return topic(
                "winning",
                marked(
                        new CardIllustration(Tint.YELLOW, deck, cards.substring(0, 4), cards.substring(4)),
                        (surface, grid) -> {
                            for (int place = 0; place < cards.length(); place++) {
                                SampleFace.of(cards.charAt(place) == 'e' ? 1 : 0)
                                        .pin(surface, grid.box(place));
                            }
                        }));
    }

    static HelpTopic computer() {
        return topic(
                "computer", marked(new CardIllustration(Tint.BLUE, Deck.COLOURS, "##j#", "#j##"), (surface, grid) -> {
                    for (int place : List.of(2, 5)) {
                        CardArt.ring(surface, grid.box(place), CardArt.onPaper(SampleFace.SECOND.colour()));
                        SampleFace.SECOND.pin(surface, grid.box(place));
                    }
                }));
    }

    static HelpTopic master() {
        return topic("master", new CardIllustration(Tint.PURPLE, Deck.COLOURS, "#p#"));
    }

    static HelpTopic players() {
        return topic("players", marked(new CardIllustration(Tint.PINK, Deck.CIRCLES, "abcd"), (surface, grid) -> {
            for (SampleFace player : SampleFace.values()) {
                player.pin(surface, grid.box(player.ordinal()));
            }
        }));
    }

    static HelpTopic clock() {
        return topic("clock", (surface, box) -> {
            CardIllustration.ground(surface, box, Tint.ORANGE);
            new CardIllustration(Tint.ORANGE, Deck.CIRCLES, "#g##").cards(surface, box.part(0.08, 0.12, 0.84, 0.55));
            Box meter = box.part(0.1, 0.74, 0.8, 0.08);
            surface.fill(Shape.rounded(meter, meter.height()), Tint.LINE);
            surface.fill(Shape.rounded(meter.part(0, 0, 0.35, 1), meter.height()), Tint.ORANGE);
        });
    }

    static HelpTopic soloTurn() {
        return topic(
                "solo-turn", ringed(new CardIllustration(Tint.GREEN, Deck.HIRAGANA, "#a##", "###a"), Tint.GOLD, 1, 7));
    }

    static HelpTopic soloScore() {
        return topic("solo-score", new CardIllustration(Tint.YELLOW, Deck.HIRAGANA, "bcad", "dbca"));
    }

    static HelpTopic triples() {
        return topic(
                "triples", ringed(new CardIllustration(Tint.BLUE, Deck.HIRAGANA, "b#b#", "##.b"), Tint.GOLD, 0, 2, 7));
    }

    static HelpTopic faceUp(Deck deck) {
        return topic("face-up", new CardIllustration(Tint.ORANGE, deck, "bdfd", "gfbg"));
    }

    static HelpTopic decks() {
        return topic("decks", (surface, box) -> {
            CardIllustration.ground(surface, box, Tint.CYAN);
            Grid grid = Grid.fit(box.scaled(0.84), 3, 2, 0.76, 0.14);
            for (Deck deck : Deck.values()) {
                Face sample = Decks.facesOf(deck).get(deck == Deck.COLOURS ? 5 : deck.ordinal() % 2);
                CardArt.front(surface, grid.box(deck.ordinal()), sample);
            }
        });
    }
}
