package org.asobiba.reversi.study;

import java.util.Optional;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** A position that is being set up. Any arrangement of discs is allowed, since a coach's diagram need not be a game's. */
public final class PositionEditor {
    private Position position;
    private Tool tool = Tool.BLACK;
    private Tool stroke = Tool.BLACK;

    /** An editor that starts from a position. */
    public PositionEditor(Position position) {
        this.position = position;
    }

    /** As it stands. */
    public Position position() {
        return position;
    }

    /** What a click puts on a square. */
    public Tool tool() {
        return tool;
    }

    /** Takes another tool. */
    public void choose(Tool other) {
        tool = other;
    }

    /** Replaces the whole position. */
    public void replace(Position other) {
        position = other;
    }

    /** Uses a tool on a square. A disc that is already of that colour is taken off. */
    public void press(Square square, Tool used) {
        stroke = position.at(square).equals(used.disc()) ? Tool.ERASER : used;
        dragOver(square);
    }

    /** Does to a further square what the last press did. */
    public void dragOver(Square square) {
        position =
                new Position(changed(DiscColour.BLACK, square), changed(DiscColour.WHITE, square), position.toMove());
    }

    private long changed(DiscColour colour, Square square) {
        long others = position.discs(colour) & ~square.bit();
        return stroke.disc().equals(Optional.of(colour)) ? others | square.bit() : others;
    }

    /** What can be put on a square. */
    public enum Tool {
        BLACK,
        WHITE,
        ERASER;

        /** The disc that it puts down. */
        public Optional<DiscColour> disc() {
            return this == ERASER ? Optional.empty() : Optional.of(this == BLACK ? DiscColour.BLACK : DiscColour.WHITE);
        }

        /** What the other mouse button does while this one is chosen. */
        public Tool other() {
            return this == WHITE ? BLACK : WHITE;
        }
    }
}
