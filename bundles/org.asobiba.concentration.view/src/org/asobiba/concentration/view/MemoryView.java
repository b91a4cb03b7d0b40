package org.asobiba.concentration.view;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.asobiba.concentration.preferences.DisplayOptions;
import org.asobiba.concentration.preferences.MemoryGame;
import org.asobiba.concentration.preferences.Pickers;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.concentration.view.editor.DeckDialogs;
import org.asobiba.core.option.Options;
import org.asobiba.ui.GameView;
import org.asobiba.ui.OptionChooser;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;

/** What the views of the three games have in common. */
abstract class MemoryView implements GameView {
    private final MemoryGame game;
    private final TileArt tile;
    private final MemoryPickerArt pictures;

    /** Takes the emblem of each step, by the key of its level. */
    MemoryView(MemoryGame game, TileArt tile, Map<String, Face> emblems) {
        this.game = game;
        this.tile = tile;
        pictures = new MemoryPickerArt(game, emblems);
    }

    @Override
    public String gameId() {
        return game.id();
    }

    @Override
    public Optional<Drawing> picture(String pickerKey, Options options) {
        return pictures.of(pickerKey, options);
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        tile.draw(surface, box);
    }

    @Override
    public Optional<OptionChooser> chooser(String key) {
        return Set.of(Pickers.DECK, DisplayOptions.PAIRS.key(), DisplayOptions.PICTURES.key())
                        .contains(key)
                ? Optional.of(new DeckChooser(game.displayOptions()))
                : Optional.empty();
    }

    @Override
    public boolean opens(Path file) {
        return DeckDialogs.suits(file);
    }
}
