package org.example.gomoku.view;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.text.Messages;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameView;
import org.asobiba.ui.GridBoard;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.Table;
import org.asobiba.ui.TypedView;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;
import org.example.gomoku.model.Event;
import org.example.gomoku.model.Move;
import org.example.gomoku.model.PublicState;
import org.example.gomoku.preferences.Gomoku;
import org.osgi.service.component.annotations.Component;

/** How the game looks: its board, its tile, its help, and the pictures to choose from before a game. */
@Component(service = GameView.class)
public final class GomokuView extends TypedView<Move, PublicState, Event> {
    static final Messages MESSAGES = Messages.beside(GomokuView.class);

    public GomokuView() {
        super(new Gomoku());
    }

    @Override
    public Board<Move, PublicState, Event> board(Table<Move, PublicState> table) {
        int size = table.view().position().size();
        BoardArt wood = new BoardArt(size, table.option(Gomoku.COORDINATES) && !table.isForSmallChild());
        Assistance assistance = new Assistance(table);
        Board<Move, PublicState, Event> board = new GridBoard<>(
                        table,
                        size,
                        size,
                        (view, cell) -> StoneArt.piece(view.position().at(cell)),
                        Move.Place::new)
                .withBackdrop((surface, box) -> surface.sprite(wood, box, wood), wood.margin())
                .withPreview(view -> StoneArt.piece(Optional.of(view.position().toMove())))
                .withOverlay(new Marks(table, assistance)::paint)
                .board(new GomokuDescriber(table, assistance))
                .withCursorAt(table.view().position().middle());
        return table.isReplay() ? board : board.withExtras(new Buttons(assistance));
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        Diagram.TILE.draw(surface, box);
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                topic("five", Diagram.FIVE),
                topic("four", Diagram.FOUR),
                topic("three", Diagram.THREE),
                topic("fork", Diagram.FORK),
                topic("clock", Pictures.clock(Duration.ofMinutes(3))),
                topic("assistance", Diagram.HINT));
    }

    @Override
    public Optional<Drawing> picture(String pickerKey, Options options) {
        if (pickerKey.equals(Picker.LEVEL)) {
            return Optional.of(Pictures.level(options.get(Gomoku.STRENGTH)));
        }
        if (pickerKey.equals(Gomoku.SIZE.key())) {
            return Optional.of(Pictures.size(options.get(Gomoku.SIZE)));
        }
        return pickerKey.equals(Gomoku.CLOCK.key())
                ? Optional.of(Pictures.clock(options.get(Gomoku.CLOCK)))
                : Optional.empty();
    }

    private HelpTopic topic(String key, Drawing picture) {
        return new HelpTopic(text("help." + key), text("help." + key + ".body"), picture);
    }
}
