package org.asobiba.ui;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.asobiba.core.Player;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * Builds the board of a game on square cells, in which a move is made by picking one. It is told what each cell holds and
 * which move a cell stands for, and provides:
 *
 * <ul>
 *   <li>the layout, clicks, the keyboard's cursor, and a mark under the pointer where a move is legal;
 *   <li>a fade and a sound for the cells that an event changes, and the reason for a refused move;
 *   <li>each cell's words for screen readers, who are also told of changed cells;
 *   <li>a card for each seat, whose turn it is, and the hand that shows a small child what to do.
 * </ul>
 *
 * <pre>{@code
 * return new GridBoard<>(table, 3, 3, (view, cell) -> pieceOf(view.at(cell)), cell -> new Place(cell))
 *         .withBackdrop(Tint.WOOD)
 *         .board();
 * }</pre>
 *
 * @param <M> a move
 * @param <V> the view
 */
public final class GridBoard<M, V> {
    private static final double PLAIN_MARGIN = 0.15;

    final Table<M, V> table;
    final int columns;
    final int rows;
    final BiFunction<V, Integer, Piece> pieces;
    Drawing backdrop = plain(Tint.FELT);
    double margin = PLAIN_MARGIN;
    BiConsumer<Surface, Scene<V>> overlay = (surface, scene) -> {};
    Optional<Function<V, Piece>> preview = Optional.empty();
    Optional<Function<V, Text>> status = Optional.empty();
    Text scoreTitle = Messages.beside(GridBoard.class).text("score");

    private final IntFunction<M> moves;

    /**
     * A board on green cloth. Cells are numbered from 0, along each row from the top left.
     *
     * @param pieces what a cell holds in a view. It is asked for every cell in every frame.
     * @param moves the move that picking a cell makes, legal or not. It is played for the person whose turn it is.
     */
    public GridBoard(
            Table<M, V> table, int columns, int rows, BiFunction<V, Integer, Piece> pieces, IntFunction<M> moves) {
        this.table = table;
        this.columns = columns;
        this.rows = rows;
        this.pieces = pieces;
        this.moves = moves;
    }

    /** Lays the cells on a plain card of this colour. */
    public GridBoard<M, V> withBackdrop(Paint colour) {
        return withBackdrop(plain(colour), PLAIN_MARGIN);
    }

    /**
     * Lays the cells on a picture, which is drawn in every frame.
     *
     * @param marginInCells how far its box reaches past the cells on every side, as a share of one cell
     */
    public GridBoard<M, V> withBackdrop(Drawing picture, double marginInCells) {
        backdrop = picture;
        margin = marginInCells;
        return this;
    }

    /** Draws something over the pieces, such as a mark on the last move. */
    public GridBoard<M, V> withOverlay(BiConsumer<Surface, Scene<V>> painter) {
        overlay = painter;
        return this;
    }

    /** Marks a legal cell under the pointer with a faint copy of the piece that would go there, in place of a highlight. */
    public GridBoard<M, V> withPreview(Function<V, Piece> piece) {
        preview = Optional.of(piece);
        return this;
    }

    /** Gives the status line, which otherwise says whose turn it is. */
    public GridBoard<M, V> withStatus(Function<V, Text> line) {
        status = Optional.of(line);
        return this;
    }

    /** Names the score card of a game for one, such as "Moves". */
    public GridBoard<M, V> withScoreTitle(Text title) {
        scoreTitle = title;
        return this;
    }

    /** The finished board. */
    public <E> Board<M, V, E> board() {
        GridPainter<V, E> painter = new GridPainter<>(this);
        return new Board<>(painter, input(), new GridDescriber<>(this, painter::changedCells));
    }

    /** The finished board with words, cards and sounds of your own, in place of all those that it would provide. */
    public <E> Board<M, V, E> board(Describer<V, E> describer) {
        return new Board<>(new GridPainter<>(this), input(), describer);
    }

    /** Whether picking a cell now would make a legal move. */
    boolean canPick(int cell) {
        return !table.isReplay()
                && personToMove().stream().anyMatch(seat -> table.moves(seat).contains(moves.apply(cell)));
    }

    IntStream people() {
        List<Player> players = table.players();
        return IntStream.range(0, players.size()).filter(seat -> players.get(seat) instanceof Player.Person);
    }

    private OptionalInt personToMove() {
        return people().filter(seat -> !table.moves(seat).isEmpty()).findFirst();
    }

    private InputMapper<M> input() {
        // A pick while the computer thinks, or after the end, is no mistake worth a message.
        InputMapper<M> picking =
                InputMapper.picking(cell -> personToMove().ifPresent(seat -> table.play(seat, moves.apply(cell))));
        return new InputMapper<>() {
            @Override
            public void handle(Input input, Grid grid) {
                picking.handle(input, grid);
            }

            @Override
            public void refused(int seat, M move, Text reason) {
                table.notice(reason);
                table.sound(Sound.REFUSAL);
            }
        };
    }

    private static Drawing plain(Paint colour) {
        return (surface, box) -> surface.card(box, box.size() / 30, colour);
    }
}
