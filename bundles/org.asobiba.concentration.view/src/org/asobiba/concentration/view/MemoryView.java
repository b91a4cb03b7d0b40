package org.asobiba.concentration.view;

import java.nio.file.Path;
import java.util.Optional;
import org.asobiba.concentration.view.pictures.DeckField;
import org.asobiba.concentration.view.pictures.OwnPictures;
import org.asobiba.core.text.Text;
import org.asobiba.ui.GameView;
import org.asobiba.ui.OptionField;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;

/** What the views of the three games have in common. */
abstract class MemoryView implements GameView {
    private final String gameId;
    private final TileArt tile;

    MemoryView(String gameId, TileArt tile) {
        this.gameId = gameId;
        this.tile = tile;
    }

    @Override
    public String gameId() {
        return gameId;
    }

    @Override
    public Class<?> part() {
        return MemoryPart.class;
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        tile.draw(surface, box);
    }

    @Override
    public Text howToPlay() {
        return ViewMessages.say(gameId + ".how-to-play");
    }

    @Override
    public Optional<OptionField> field(String optionKey) {
        return optionKey.equals(OwnPictures.OPTION) ? Optional.of(DeckField::create) : Optional.empty();
    }

    @Override
    public boolean opens(Path file) {
        return OwnPictures.suits(file);
    }
}
