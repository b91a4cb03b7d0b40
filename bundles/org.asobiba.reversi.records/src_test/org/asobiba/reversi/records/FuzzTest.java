package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damaged input is read or refused with a reason, and whatever is read can be written and read again. */
class FuzzTest {
    private static final byte[] SIGNS = "[]\"\\{}();-*XO/. \n\0a1h89".getBytes(StandardCharsets.US_ASCII);

    @Property(tries = 1000, seed = "8")
    void damagedRecordsNeverBreakAReader(@ForAll long seed, @ForAll @IntRange(max = 18) int format) {
        Random random = new Random(seed);
        byte[] bytes = damaged(sample(format, random), random);
        List<RecordEntry> entries;
        try {
            entries = Wthor.recognises(bytes)
                    ? Wthor.read(bytes, new WthorNames(List.of("a", "b"), List.of()))
                            .entries()
                    : RecordReader.parse(RecordReader.textOf(bytes)).entries();
        } catch (BadInput refused) {
            assertThat(refused.reason().in(Locale.JAPANESE)).isNotBlank();
            return;
        }
        for (RecordEntry entry : entries) {
            if (entry instanceof RecordEntry.Game game) {
                assertThat(Samples.tree(RecordWriter.pgn(game.tree()))).isEqualTo(game.tree());
                assertThat(Samples.tree(RecordWriter.sgf(game.tree())).root())
                        .isEqualTo(game.tree().root());
            } else {
                assertThat(((RecordEntry.Skipped) entry).message().in(Locale.JAPANESE))
                        .doesNotContain("\n");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f5", "-", "[\"", "{", "(", "(;B[", "1. ", "X ", "\\", " ", "あ", "a.", "|", "\n", "(;", "{\n", "\\]",
                "f5 x\n", "1,"
            })
    void oneSignRepeatedAtLengthExhaustsNoStack(String sign) {
        assertThat(Samples.read("[Round \"1\"]\nd3 *\n" + sign.repeat(8_000)))
                .first()
                .isEqualTo("d3");
        assertThat(Samples.read("(;B[d3];)\n" + sign.repeat(8_000))).first().isEqualTo("d3");
        assertThat(Samples.read(Samples.WIPEOUT + "\n" + sign.replace("[", "").repeat(8_000)))
                .first()
                .asString()
                .startsWith(Samples.WIPEOUT);
        assertThat(Samples.read("(;GM[2];B[dc]C[" + sign.repeat(8_000) + " ])"))
                .first()
                .asString()
                .startsWith("d3");
        assertThat(Samples.read("[Round \"1\"]\nd3 {" + sign.repeat(8_000) + "}"))
                .first()
                .asString()
                .startsWith("d3");
    }

    private static byte[] sample(int format, Random random) {
        GameRecord game = Samples.randomGame(random.nextLong(), 0, 12, new RecordDetails("くろ", "Zoë", "Cup", "1999"));
        GameRecord later = new GameRecord(game.end(), List.of(), game.details());
        String transcript = RecordWriter.transcript(game);
        if (format == 0) {
            return Samples.wthor(transcript, transcript);
        }
        String text = switch (format) {
            case 1 -> RecordWriter.pgn(game) + RecordWriter.pgn(later);
            case 2 -> RecordWriter.ggf(game) + RecordWriter.ggf(later);
            case 3 -> "Moves: " + transcript + "\n" + transcript.replaceAll("..", "$0 ");
            case 4 -> (RecordWriter.transcript(later) + "; A1:+2;\n").repeat(2);
            case 5 -> later.start().drawing() + "White to move";
            case 6 -> RecordWriter.pgn(Samples.randomTree(random.nextLong(), List.of("a", "b}"), game.details()));
            case 7 -> RecordWriter.sgf(Samples.randomTree(random.nextLong(), List.of("a", "b]"), game.details()));
            default -> WrittenForm.values()[format - 8].of(game);
        };
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] damaged(byte[] sound, Random random) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int length = random.nextInt(4) == 0 ? random.nextInt(sound.length) : sound.length;
        int rarity = 20 + random.nextInt(400);
        for (int at = 0; at < length; at++) {
            switch (random.nextInt(rarity)) {
                case 0 -> out.write(random.nextInt(256));
                case 1 -> out.write(SIGNS[random.nextInt(SIGNS.length)]);
                case 2 -> out.write(sound, at / 2, Math.min(at - at / 2, 6));
                case 3 -> out.write(sound, at, 0);
                default -> out.write(sound[at]);
            }
        }
        return out.toByteArray();
    }
}
