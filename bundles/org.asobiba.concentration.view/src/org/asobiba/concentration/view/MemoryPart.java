package org.asobiba.concentration.view;

import jakarta.annotation.PostConstruct;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.preferences.DisplayOptions;
import org.asobiba.concentration.preferences.MemoryGame;
import org.asobiba.core.Player;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.Table;
import org.eclipse.swt.widgets.Composite;

/** The e4 part of a memory game. Each game's view has a subclass, which names the game whose options to read. */
public abstract class MemoryPart {
    private final DisplayOptions display;

    MemoryPart(MemoryGame game) {
        display = game.displayOptions();
    }

    @PostConstruct
    void create(Composite parent, GameSite site) {
        site.show(parent, this::board);
    }

    private Board<Pick, PublicState, CardEvent> board(Table<Pick, PublicState> table) {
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
}
