package org.asobiba.concentration.view;

import java.util.List;
import java.util.Map;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.preferences.MemoryDuel;
import org.asobiba.concentration.view.deck.Crest;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.concentration.view.deck.Figure;
import org.asobiba.core.text.Text;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Tint;
import org.osgi.service.component.annotations.Component;

/** How Memory Duel looks. */
@Component(service = GameView.class)
public final class DuelView extends MemoryView {
    private static final Map<String, Face> EMBLEMS = Map.ofEntries(
            Map.entry("cards-4", Figure.DROP.face()),
            Map.entry("cards-6", Figure.CLOVER.face()),
            Map.entry("cards-8", Figure.FLOWER.face()),
            Map.entry("cards-12", Figure.FISH.face()),
            Map.entry("cards-24", Figure.TREE.face()),
            Map.entry("beginner", Crest.FUJI.face()),
            Map.entry("1", Figure.CLOUD.face()),
            Map.entry("2", Figure.BOLT.face()),
            Map.entry("3", Figure.MOON.face()),
            Map.entry("4", Figure.SUN.face()),
            Map.entry("5", Figure.STAR.face()),
            Map.entry("master", Figure.CROWN.face()));

    public DuelView() {
        super(new MemoryDuel(), new TileArt(new CardIllustration(Tint.BLUE, Deck.COLOURS, "#dd#"), 2), EMBLEMS);
    }

    @Override
    public Text howToPlay() {
        return ViewMessages.say("memory-duel.how-to-play");
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                HelpTopics.match(Deck.COLOURS),
                HelpTopics.mismatch(Deck.COLOURS),
                HelpTopics.winning(Deck.COLOURS),
                HelpTopics.computer(),
                HelpTopics.master(),
                HelpTopics.faceUp(Deck.COLOURS),
                HelpTopics.decks());
    }
}
