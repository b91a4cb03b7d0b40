package org.asobiba.concentration.view;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.preferences.DisplayOptions;
import org.asobiba.concentration.preferences.MemoryGame;
import org.asobiba.concentration.preferences.Pickers;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.concentration.view.editor.DeckDialogs;
import org.asobiba.core.Player;
import org.asobiba.core.option.Options;
import org.asobiba.ui.Board;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.OptionChooser;
import org.asobiba.ui.Table;
import org.asobiba.ui.TypedView;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;

/** What the views of the three games have in common. */
abstract class MemoryView extends TypedView<Pick, PublicState, CardEvent> {
    private final DisplayOptions display;
    private final TileArt tile;
    private final MemoryPickerArt pictures;

    /** Takes the emblem of each step, by the key of its level. */
    MemoryView(MemoryGame game, TileArt tile, Map<String, Face> emblems) {
        super(game);
        display = game.displayOptions();
        this.tile = tile;
        pictures = new MemoryPickerArt(game, emblems);
    }

    @Override
    public Board<Pick, PublicState, CardEvent> board(Table<Pick, PublicState> table) {
        MemorySettings settings = table.view().settings();
        Faces faces = new FaceLoader(table, display).load();
        InputMapper<Pick> input = InputMapper.picking(card -> table.play(pickerAt(table), new Pick(card)));
        MemoryDescriber describer = new MemoryDescriber(table, faces, new PlayerNames(table, display.names()));
        Board<Pick, PublicState, CardEvent> board =
                new Board<>(new CardPainter(table, faces), input, describer).opensWith(openingOf(settings));
        return table.isReplay() ? board : new DeckControls(table, display).addTo(board);
    }

    /** In a computer's turn it is the first person, so that the rules refuse the pick and say why. */
    private static int pickerAt(Table<Pick, PublicState> table) {
        return IntStream.concat(
                        IntStream.of(table.view().turn().seat()),
                        IntStream.range(0, table.players().size()))
                .filter(seat -> table.players().get(seat) instanceof Player.Person)
                .findFirst()
                .orElse(0);
    }

    /** A game in which time runs from the first moment, for a clock or a preview, waits until the players are ready. */
    static Board.Opening openingOf(MemorySettings settings) {
        boolean timed = settings.seating().seats().stream()
                .anyMatch(seat -> seat.limit().isPresent());
        return timed || settings.reveal().hasPreview() ? Board.Opening.TITLE : Board.Opening.AT_ONCE;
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
                ? Optional.of(new DeckChooser(display))
                : Optional.empty();
    }

    @Override
    public boolean opens(Path file) {
        return DeckDialogs.suits(file);
    }
}
