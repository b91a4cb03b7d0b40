package org.asobiba.concentration.view;

import java.util.List;
import org.asobiba.concentration.model.Deck;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Tint;
import org.osgi.service.component.annotations.Component;

/** How Memory Duel looks. */
@Component(service = GameView.class)
public final class DuelView extends MemoryView {
    public DuelView() {
        super("memory-duel", new TileArt(new CardIllustration(Tint.BLUE, Deck.COLOURS, "#dd#"), 2));
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                HelpTopics.match(Deck.COLOURS),
                HelpTopics.mismatch(Deck.COLOURS),
                HelpTopics.winning(Deck.COLOURS),
                HelpTopics.computer(),
                HelpTopics.master(),
                HelpTopics.decks());
    }
}
