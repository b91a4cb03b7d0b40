package org.asobiba.concentration.view;

import java.util.List;
import org.asobiba.concentration.model.Deck;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Tint;
import org.osgi.service.component.annotations.Component;

/** How Memory Solo looks. */
@Component(service = GameView.class)
public final class SoloView extends MemoryView {
    public SoloView() {
        super("memory-solo", new TileArt(new CardIllustration(Tint.YELLOW, Deck.HIRAGANA, "#a#a"), 1));
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(HelpTopics.soloTurn(), HelpTopics.soloScore(), HelpTopics.triples(), HelpTopics.decks());
    }
}
