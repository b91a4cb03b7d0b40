package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Games made by seeded random play, and short ways to look at what was read. */
final class Samples {
    static final String WIPEOUT = "e6f4e3f6g5d6e7f5c5";
    static final String START_CELLS = Position.START.cells();

    private Samples() {}

    static GameRecord randomGame(long seed, int movesBeforeStart, int mostMoves, RecordDetails details) {
        Random random = new Random(seed);
        Position start = playOn(Position.START, movesBeforeStart, random, new ArrayList<>());
        List<Square> moves = new ArrayList<>();
        playOn(start, mostMoves, random, moves);
        return new GameRecord(start, moves, details);
    }

    static GameRecord gameWithPass() {
        return LongStream.range(0, 100)
                .mapToObj(seed -> randomGame(seed, 0, 60, RecordDetails.NONE))
                .filter(game -> game.plies().size() > game.moves().size())
                .findFirst()
                .orElseThrow();
    }

    /** Each game's transcript, or the message that skips it. */
    static List<String> read(String text) {
        return shown(RecordReader.parse(text));
    }

    static List<String> shown(RecordFile file) {
        return file.entries().stream()
                .map(entry -> entry instanceof RecordEntry.Game game
                        ? RecordWriter.transcript(game.record())
                        : ((RecordEntry.Skipped) entry).message().in(Locale.ENGLISH))
                .toList();
    }

    static GameRecord only(String text) {
        RecordFile file = RecordReader.parse(text);
        assertThat(file.skipped()).as(text).isEmpty();
        assertThat(file.games()).as(text).hasSize(1);
        return file.games().get(0).record();
    }

    /** A WTHOR file of 1999 in which player 1 meets player 2 in tournament 1. */
    static byte[] wthor(String... transcripts) {
        ByteBuffer file = ByteBuffer.allocate(16 + 68 * transcripts.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(new byte[] {20, 1, 2, 3})
                .putInt(transcripts.length)
                .putShort((short) 0)
                .putShort((short) 1999);
        for (int game = 0; game < transcripts.length; game++) {
            file.position(16 + 68 * game).put(new byte[] {1, 0, 1, 0, 2, 0, 0, 0});
            String moves = transcripts[game];
            for (int at = 0; at < moves.length(); at += 2) {
                file.put((byte) (10 * (moves.charAt(at + 1) - '0') + moves.charAt(at) - 'a' + 1));
            }
        }
        return file.array();
    }

    private static Position playOn(Position from, int most, Random random, List<Square> played) {
        Position position = from;
        while (played.size() < most && !position.isOver()) {
            position = position.passIfForced();
            Square move = position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size()));
            played.add(move);
            position = position.play(move);
        }
        return position;
    }
}
