package org.asobiba.ui.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Plays recordings off the UI thread, one at a time: two spoken words at once could not be understood. */
public final class WavPlayer {
    private static final int IDLE_SECONDS = 2;
    private static final int PIECES_PER_SECOND = 20;

    private final Output output;
    private final AtomicInteger latest = new AtomicInteger();
    private final Executor voice =
            new ThreadPoolExecutor(0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Speaker::daemon);

    /** Where samples go, for as long as they are wanted. */
    @FunctionalInterface
    interface Output {
        void play(AudioFormat format, byte[] samples, BooleanSupplier wanted) throws LineUnavailableException;
    }

    public WavPlayer() {
        this(WavPlayer::playOnDevice);
    }

    WavPlayer(Output output) {
        this.output = output;
    }

    /** Plays at a volume from 0 to 100. */
    public void play(byte[] wav, int volume) {
        int mine = latest.incrementAndGet();
        if (volume > 0) {
            voice.execute(() -> decodeAndPlay(wav, Math.pow(volume / 100.0, 2), () -> latest.get() == mine));
        }
    }

    private void decodeAndPlay(byte[] wav, double gain, BooleanSupplier wanted) {
        try (AudioInputStream file = AudioSystem.getAudioInputStream(new ByteArrayInputStream(wav))) {
            AudioFormat format = new AudioFormat(
                    file.getFormat().getSampleRate(),
                    Short.SIZE,
                    file.getFormat().getChannels(),
                    true,
                    true);
            byte[] bytes = AudioSystem.getAudioInputStream(format, file).readAllBytes();
            ShortBuffer samples = ByteBuffer.wrap(bytes).asShortBuffer();
            for (int at = 0; at < samples.limit(); at++) {
                samples.put(at, (short) (samples.get(at) * gain));
            }
            output.play(format, bytes, wanted);
        } catch (IOException
                | UnsupportedAudioFileException
                | LineUnavailableException
                | IllegalArgumentException
                | LinkageError e) {
            // With no sound device, or a damaged file, the game goes on in silence.
        }
    }

    private static void playOnDevice(AudioFormat format, byte[] samples, BooleanSupplier wanted)
            throws LineUnavailableException {
        int piece = Math.max(1, (int) format.getFrameRate() / PIECES_PER_SECOND) * format.getFrameSize();
        try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
            line.open(format, 4 * piece);
            line.start();
            for (int at = 0; at < samples.length && wanted.getAsBoolean(); at += piece) {
                line.write(samples, at, Math.min(piece, samples.length - at));
            }
            if (wanted.getAsBoolean()) {
                line.drain();
            }
        }
    }
}
