package org.asobiba.concentration.pictures;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;

/** Checks that a sound is a short WAV file, which {@link AudioSystem} can read and convert to 16-bit PCM. */
final class WavFile {
    private static final int MIN_RATE = 4000;
    private static final int MAX_RATE = 192_000;
    private static final int HEAD = 12;

    private WavFile() {}

    static byte[] read(Path file) {
        return checked(TextFiles.bytes(file, ImportLimits.SOUND_MEGABYTES));
    }

    static byte[] checked(byte[] bytes) {
        // AudioSystem would also try its readers of AIFF, AU and MIDI.
        if (!new String(bytes, 0, Math.min(HEAD, bytes.length), StandardCharsets.ISO_8859_1)
                .matches("(?s)RIFF.{4}WAVE")) {
            throw refusal("sound.not-wav");
        }
        if (bytes.length > ImportLimits.SOUND_MEGABYTES << 20) {
            throw refusal("sound.too-large", ImportLimits.SOUND_MEGABYTES);
        }
        double seconds = seconds(bytes);
        if (seconds > ImportLimits.SOUND_SECONDS) {
            throw refusal("sound.too-long", (int) Math.ceil(seconds), ImportLimits.SOUND_SECONDS);
        }
        if (seconds <= 0) {
            throw refusal("sound.empty");
        }
        return bytes;
    }

    /** Counts the samples that are there: a recorder that streams leaves the length in the header wrong. */
    private static double seconds(byte[] bytes) {
        try (AudioInputStream in = AudioSystem.getAudioInputStream(new ByteArrayInputStream(bytes))) {
            AudioFormat format = in.getFormat();
            if (format.getChannels() > 2
                    || format.getSampleRate() < MIN_RATE
                    || format.getSampleRate() > MAX_RATE
                    || format.getSampleSizeInBits() > Long.SIZE
                    || !AudioSystem.isConversionSupported(
                            new AudioFormat(format.getSampleRate(), Short.SIZE, format.getChannels(), true, false),
                            format)) {
                throw refusal("sound.unsupported");
            }
            return in.transferTo(OutputStream.nullOutputStream())
                    / (format.getFrameSize() * (double) format.getFrameRate());
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException | ArithmeticException e) {
            throw refusal("sound.unsupported");
        }
    }

    private static BadInput refusal(String key, Object... arguments) {
        return new BadInput(DeckMessages.of(key, arguments));
    }
}
