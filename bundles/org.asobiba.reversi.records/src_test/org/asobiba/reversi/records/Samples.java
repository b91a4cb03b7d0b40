package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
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

    /** A random game with random variations, each with one of these comments. */
    static GameTree randomTree(long seed, List<String> comments, RecordDetails details) {
        Random random = new Random(seed);
        GameTree tree = GameTree.of(
                randomGame(seed, random.nextBoolean() ? 0 : random.nextInt(58), random.nextInt(70), details));
        MovePath line = tree.endOfLine(MovePath.ROOT);
        for (int variation = random.nextInt(8); variation > 0; variation--) {
            MovePath from = line.first(random.nextInt(line.length() + 1));
            List<Square> moves = new ArrayList<>();
            playOn(tree.position(from), random.nextInt(12), random, moves);
            tree = tree.add(from, moves);
            for (Square move : moves) {
                from = from.then(move);
            }
            line = random.nextBoolean() ? from : line;
            MovePath noted = from.first(random.nextInt(from.length() + 1));
            tree = tree.withComment(noted, comments.get(random.nextInt(comments.size())))
                    .withGlyph(noted, MoveGlyph.values()[random.nextInt(MoveGlyph.values().length)]);
        }
        return tree;
    }

    /** One of the files in the folder beside the tests. */
    static String file(String name) {
        try (InputStream in = Samples.class.getResourceAsStream("samples/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static GameRecord gameWithPass() {
        return LongStream.range(0, 100)
                .mapToObj(seed -> randomGame(seed, 0, 60, RecordDetails.NONE))
                .filter(game -> game.plies().size() > game.moves().size())
                .findFirst()
                .orElseThrow();
    }

    /** Each game's transcript, with any warning after a bar, or the message that skips it. */
    static List<String> read(String text) {
        return shown(RecordReader.parse(text));
    }

    static List<String> shown(RecordFile file) {
        return file.entries().stream()
                .map(entry -> entry instanceof RecordEntry.Game game
                        ? RecordWriter.transcript(game.record())
                                + game.warning()
                                        .map(warning -> " | " + warning.in(Locale.ENGLISH))
                                        .orElse("")
                        : ((RecordEntry.Skipped) entry).message().in(Locale.ENGLISH))
                .toList();
    }

    static GameRecord only(String text) {
        return game(text).record();
    }

    static GameTree tree(String text) {
        return game(text).tree();
    }

    /** The one game of a text, which must give no cause for a warning. */
    private static RecordEntry.Game game(String text) {
        RecordFile file = RecordReader.parse(text);
        assertThat(file.entries().stream()
                        .flatMap(entry -> entry.problem().stream())
                        .map(problem -> problem.in(Locale.ENGLISH)))
                .as(text)
                .isEmpty();
        assertThat(file.games()).as(text).hasSize(1);
        return file.games().get(0);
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
