package org.asobiba.ui.sound;

import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.DataLine;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.asobiba.ui.Sound;

/** Plays effects off the UI thread. With no sound device there is silence, and no error. */
public final class Speaker {
    private static final int VOICES = 4;
    private static final int IDLE_SECONDS = 2;

    private final Consumer<byte[]> output;
    /** An effect that finds every voice busy is dropped: late, it would be worse than missing. */
    private final Executor voices = new ThreadPoolExecutor(
            0,
            VOICES,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            Speaker::daemon,
            new ThreadPoolExecutor.DiscardPolicy());

    public Speaker() {
        this(Speaker::playOnDevice);
    }

    Speaker(Consumer<byte[]> output) {
        this.output = output;
    }

    /** Plays at a volume from 0 to 100. */
    public void play(Sound sound, int volume) {
        if (volume > 0) {
            // Squared, because the ear hears loudness on a curve.
            voices.execute(() -> output.accept(Chimes.render(sound, Math.pow(volume / 100.0, 2))));
        }
    }

    /** Tells whether the samples were played. */
    static boolean playOnDevice(byte[] samples) {
        AudioFormat format = new AudioFormat(Chimes.SAMPLE_RATE, Short.SIZE, 1, true, true);
        try {
            if (!AudioSystem.isLineSupported(new DataLine.Info(SourceDataLine.class, format))) {
                return false;
            }
            try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
                line.open(format);
                line.start();
                line.write(samples, 0, samples.length);
                line.drain();
                return true;
            }
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError e) {
            return false;
        }
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "Asobiba sound");
        thread.setDaemon(true);
        return thread;
    }
}
