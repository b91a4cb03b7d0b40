package org.asobiba.concentration.view;

import java.util.List;
import org.asobiba.concentration.model.Deck;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Tint;
import org.osgi.service.component.annotations.Component;

/** How Memory Party looks. */
@Component(service = GameView.class)
public final class PartyView extends MemoryView {
    public PartyView() {
        super("memory-party", new TileArt(new CardIllustration(Tint.PINK, Deck.CIRCLES, "g#g#"), 4));
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                HelpTopics.match(Deck.CIRCLES),
                HelpTopics.mismatch(Deck.CIRCLES),
                HelpTopics.winning(Deck.CIRCLES),
                HelpTopics.players(),
                HelpTopics.clock(),
                HelpTopics.decks());
    }
}
