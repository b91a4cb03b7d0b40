package org.asobiba.ui;

import java.util.OptionalInt;
import org.asobiba.core.Game;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * A view that is tied to its game by type, so the compiler checks that the board fits the rules. It comes with an e4 part,
 * a tile and a page of help, which leaves only {@link #board} to write. Declare it with {@code @Component(service =
 * GameView.class)} and a public constructor without parameters.
 *
 * <p>Its words stand in the {@link Messages} beside the subclass, which need the key {@code how-to-play}.
 *
 * @param <M> a move
 * @param <V> the view
 * @param <E> an event
 */
public abstract class TypedView<M, V, E> implements GameView {
    private final Game<M, V, E> game;
    private final Messages messages = Messages.beside(getClass());

    /** A view of a game. Give it a new instance of the class that the preferences bundle offers. */
    protected TypedView(Game<M, V, E> game) {
        this.game = game;
    }

    /** Makes a fresh board for one game or replay, so that nothing of an old game reaches a new one. */
    public abstract Board<M, V, E> board(Table<M, V> table);

    /** The game that it shows. */
    public final Game<M, V, E> game() {
        return game;
    }

    @Override
    public final String gameId() {
        return game.id();
    }

    /** A part that shows the {@link #board} in the usual frame. Override it only to have e4 inject something more. */
    @Override
    public Class<?> part() {
        return BoardPart.class;
    }

    /** The board at the default level, some moves into a game. Override it for a picture of your own. */
    @Override
    public void paintTile(Surface surface, Box box) {
        surface.fill(box, Tint.SUNKEN.mixed(Tint.GOLD, 0.15));
        StillTable<M, V> table = StillTable.of(game);
        Board<M, V, E> board = board(table);
        try {
            Box area = box.inset(0.04 * box.size());
            Grid grid = board.painter().layout(table.view(), area);
            board.painter().paint(surface, new Scene<>(table.view(), area, grid, OptionalInt.empty()));
        } finally {
            board.closer().run();
        }
    }

    /** The message {@code how-to-play}. */
    @Override
    public Text howToPlay() {
        return text("how-to-play");
    }

    /** A message from the files beside the subclass. */
    protected final Text text(String key, Object... arguments) {
        return messages.text(key, arguments);
    }
}
