package org.asobiba.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;

class WavPlayerTest {
    @Test
    void aRecordingPlaysOnItsOwnThreadAtTheVolumeAndNeverWhenMutedOrDamaged() throws IOException, InterruptedException {
        ByteArrayOutputStream wav = new ByteArrayOutputStream();
        byte[] sample = ByteBuffer.allocate(2).putShort((short) 8000).array();
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(sample), new AudioFormat(8000, 16, 1, true, true), 1),
                AudioFileFormat.Type.WAVE,
                wav);
        BlockingQueue<String> played = new LinkedBlockingQueue<>();
        WavPlayer player = new WavPlayer((format, samples, wanted) -> played.add(Thread.currentThread()
                        .getName() + " " + ByteBuffer.wrap(samples).getShort()));
        player.play(wav.toByteArray(), 0);
        player.play(new byte[50], 100);
        player.play(wav.toByteArray(), 50);
        assertThat(played.poll(30, TimeUnit.SECONDS)).isEqualTo("Asobiba sound 2000");
    }
}
