package org.asobiba.concentration.view;

import java.util.List;
import java.util.Map;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.preferences.MemoryParty;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.concentration.view.deck.Figure;
import org.asobiba.core.text.Text;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Tint;
import org.osgi.service.component.annotations.Component;

/** How Memory Party looks. */
@Component(service = GameView.class)
public final class PartyView extends MemoryView {
    private static final Map<String, Face> EMBLEMS = Map.ofEntries(
            Map.entry("cards-4", Figure.HEART.face()),
            Map.entry("cards-8", Figure.RIBBON.face()),
            Map.entry("easy", Figure.UMBRELLA.face()),
            Map.entry("cards-16", Figure.NOTE.face()),
            Map.entry("original", Figure.FLAG.face()),
            Map.entry("timed", Figure.HOURGLASS.face()),
            Map.entry("cards-30", Figure.KEY.face()),
            Map.entry("hard", Figure.CROWN.face()));

    public PartyView() {
        super(new MemoryParty(), new TileArt(new CardIllustration(Tint.PINK, Deck.CIRCLES, "g#g#"), 4), EMBLEMS);
    }

    @Override
    public Text howToPlay() {
        return ViewMessages.say("memory-party.how-to-play");
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                HelpTopics.match(Deck.CIRCLES),
                HelpTopics.mismatch(Deck.CIRCLES),
                HelpTopics.winning(Deck.CIRCLES),
                HelpTopics.players(),
                HelpTopics.clock(),
                HelpTopics.faceUp(Deck.CIRCLES),
                HelpTopics.decks());
    }
}
