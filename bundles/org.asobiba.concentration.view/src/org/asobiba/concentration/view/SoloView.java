package org.asobiba.concentration.view;

import java.util.List;
import java.util.Map;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.preferences.MemorySolo;
import org.asobiba.concentration.view.deck.Crest;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.core.text.Text;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Tint;
import org.osgi.service.component.annotations.Component;

/** How Memory Solo looks. */
@Component(service = GameView.class)
public final class SoloView extends MemoryView {
    private static final Map<String, Face> EMBLEMS = Map.ofEntries(
            Map.entry("cards-4", Crest.CHERRY.face()),
            Map.entry("cards-6", Crest.BUTTERFLY.face()),
            Map.entry("cards-8", Crest.DRAGONFLY.face()),
            Map.entry("easy", Crest.MAPLE.face()),
            Map.entry("original", Crest.SNOWFLAKE.face()),
            Map.entry("cards-24", Crest.WAVE.face()),
            Map.entry("hard", Crest.CRANE.face()),
            Map.entry("triples", Crest.SWIRLS.face()));

    public SoloView() {
        super(new MemorySolo(), new TileArt(new CardIllustration(Tint.YELLOW, Deck.HIRAGANA, "#a#a"), 1), EMBLEMS);
    }

    @Override
    public Text howToPlay() {
        return ViewMessages.say("memory-solo.how-to-play");
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                HelpTopics.soloTurn(),
                HelpTopics.soloScore(),
                HelpTopics.triples(),
                HelpTopics.faceUp(Deck.HIRAGANA),
                HelpTopics.decks());
    }
}
