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
        super("memory-duel", new Tile(new Vignette(Tint.BLUE, Deck.COLOURS, "#dd#"), 2));
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                Lessons.match(Deck.COLOURS),
                Lessons.mismatch(Deck.COLOURS),
                Lessons.winning(Deck.COLOURS),
                Lessons.computer(),
                Lessons.master(),
                Lessons.decks());
    }
}
