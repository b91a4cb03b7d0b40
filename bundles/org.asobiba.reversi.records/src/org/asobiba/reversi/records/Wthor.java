package org.asobiba.reversi.records;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Reads the binary game files of the French Othello federation. */
final class Wthor {
    static final int HEADER_BYTES = 16;

    private static final int GAME_COUNT_AT = 4;
    private static final int NAME_COUNT_AT = 8;
    private static final int YEAR_AT = 10;
    private static final int BOARD_SIZE_AT = 12;
    private static final int MOVES_AT = 8;

    private Wthor() {}

    /** Recognises the header: a binary date, or a game count that fits the file's length, which no text file has. */
    static boolean recognises(byte[] bytes) {
        if (bytes.length < HEADER_BYTES || !List.of(0, 8, 10).contains((int) bytes[BOARD_SIZE_AT])) {
            return false;
        }
        ByteBuffer file = littleEndian(bytes);
        boolean dated = bytes[0] >= 19 && bytes[0] <= 21 && bytes[2] >= 0 && bytes[2] <= 12;
        return dated || bytes.length == HEADER_BYTES + (long) file.getInt(GAME_COUNT_AT) * gameBytes(file);
    }

    static RecordFile read(byte[] bytes, WthorNames names) {
        ByteBuffer file = littleEndian(bytes);
        long promised = Integer.toUnsignedLong(file.getInt(GAME_COUNT_AT));
        if (promised == 0 && file.getChar(NAME_COUNT_AT) > 0) {
            throw new BadInput(RecordTexts.of("wthor.names"));
        }
        int length = gameBytes(file);
        int present = (bytes.length - HEADER_BYTES) / length;
        String year = Integer.toString(file.getChar(YEAR_AT));
        Entries entries = new Entries();
        for (int game = 0; game < Math.min(present, promised); game++) {
            int at = HEADER_BYTES + game * length;
            RecordDetails details = new RecordDetails(
                    names.player(file.getChar(at + 2)),
                    names.player(file.getChar(at + 4)),
                    names.tournament(file.getChar(at)),
                    year);
            entries.add(
                    RecordFile.Format.WTHOR,
                    replay(file.slice(at + MOVES_AT, length - MOVES_AT), boardSize(file)),
                    details);
        }
        if (present < promised) {
            entries.add(RecordFile.Format.WTHOR, Replayer.damaged("wthor.cut", promised), RecordDetails.NONE);
        }
        return entries.file();
    }

    private static Replayer replay(ByteBuffer moves, int boardSize) {
        if (boardSize != Square.SIDE) {
            return Replayer.unsupported("board-size", boardSize);
        }
        Replayer game = new Replayer(Position.START);
        while (moves.hasRemaining()) {
            int code = Byte.toUnsignedInt(moves.get());
            int column = (code + 9) % 10;
            int row = code / 10 - 1;
            if (column < Square.SIDE && row >= 0 && row < Square.SIDE) {
                game.play(Square.at(column, row));
            } else if (code != 0) {
                game.play((char) ('a' + column) + Integer.toString(row + 1));
            }
        }
        return game;
    }

    private static int boardSize(ByteBuffer file) {
        return file.get(BOARD_SIZE_AT) == 0 ? Square.SIDE : file.get(BOARD_SIZE_AT);
    }

    private static int gameBytes(ByteBuffer file) {
        return MOVES_AT + boardSize(file) * boardSize(file) - 4;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
