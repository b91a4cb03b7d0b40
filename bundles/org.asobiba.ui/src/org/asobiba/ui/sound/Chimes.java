package org.asobiba.ui.sound;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.ui.Sound;

/** Makes each effect from a few struck notes. The tunes keep to a Japanese pentatonic scale. */
final class Chimes {
    static final int SAMPLE_RATE = 22_050;

    private static final double PEAK = 0.6;
    private static final double ATTACK_SECONDS = 0.004;
    /** A note is cut off when it has died away to this power of e. */
    private static final double DECAY = 6;

    private Chimes() {}

    /** Signed 16-bit mono samples, high byte first. */
    static byte[] render(Sound sound, double gain) {
        List<Note> notes = notesOf(sound);
        double seconds = notes.stream()
                .mapToDouble(note -> note.start() + note.length())
                .max()
                .orElse(0);
        double[] wave = IntStream.rangeClosed(0, (int) (seconds * SAMPLE_RATE))
                .mapToDouble(index -> notes.stream()
                        .mapToDouble(note -> note.at((double) index / SAMPLE_RATE))
                        .sum())
                .toArray();
        double loudest = Math.max(1, Arrays.stream(wave).map(Math::abs).max().orElse(0));
        ByteBuffer samples = ByteBuffer.allocate(Short.BYTES * wave.length);
        for (double level : wave) {
            samples.putShort((short) (level / loudest * PEAK * gain * Short.MAX_VALUE));
        }
        return samples.array();
    }

    private static List<Note> notesOf(Sound sound) {
        return switch (sound) {
            case FLIP -> tune(0.025, 0.06, 0.35, 81, 86);
            case MATCH -> tune(0.09, 0.35, 0.6, 79, 86);
            case PLACE -> tune(0.008, 0.09, 0.6, 62, 74);
            case WORD -> tune(0.07, 0.5, 0.55, 74, 76, 79, 81, 86);
            case WARNING -> tune(0.16, 0.14, 0.6, 83, 83);
            case REFUSAL -> tune(0.07, 0.12, 0.45, 57, 55);
            case WIN -> tune(0.11, 0.7, 0.55, 74, 79, 81, 83, 86, 91);
            case END -> tune(0.18, 0.6, 0.5, 76, 74, 69, 74);
        };
    }

    private static List<Note> tune(double spacing, double length, double loudness, int... midiPitches) {
        return IntStream.range(0, midiPitches.length)
                .mapToObj(index -> new Note(
                        index * spacing, length, loudness, 440 * Math.pow(2, (midiPitches[index] - 69) / 12.0)))
                .toList();
    }

    private record Note(double start, double length, double loudness, double hertz) {
        /** A tone with a quickly fading overtone, as of a wooden bar. */
        double at(double time) {
            double age = time - start;
            if (age < 0 || age > length) {
                return 0;
            }
            double fade = Math.exp(-DECAY * age / length);
            double phase = 2 * Math.PI * hertz * age;
            double tone = Math.sin(phase) + 0.3 * fade * Math.sin(4 * phase);
            return loudness * Math.min(1, age / ATTACK_SECONDS) * fade * tone;
        }
    }
}
