package org.asobiba.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioSystem;
import org.asobiba.ui.Sound;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
    @ParameterizedTest
    @EnumSource
    void anEffectIsShortAudibleAndEndsWithoutAClick(Sound sound) {
        int[] samples = samplesOf(Chimes.render(sound, 1));

        assertThat(samples.length).isBetween(Chimes.SAMPLE_RATE / 20, Chimes.SAMPLE_RATE * 3 / 2);
        assertThat(peakOf(samples)).isBetween(3000, Short.MAX_VALUE * 2 / 3);
        assertThat(samples[0]).isZero();
        assertThat(Math.abs(samples[samples.length - 1])).isLessThan(100);
    }

    @Test
    void noTwoEffectsAreAlike() {
        assertThat(Stream.of(Sound.values()).map(sound -> ByteBuffer.wrap(Chimes.render(sound, 1))))
                .doesNotHaveDuplicates();
    }

    @Test
    void volumeScalesAnEffectAndZeroPlaysNothing() throws InterruptedException {
        LinkedBlockingQueue<byte[]> played = new LinkedBlockingQueue<>();
        Speaker speaker = new Speaker(played::add);

        speaker.play(Sound.WIN, 0);
        speaker.play(Sound.MATCH, 50);

        int full = peakOf(samplesOf(Chimes.render(Sound.MATCH, 1)));
        assertThat(peakOf(samplesOf(played.take()))).isCloseTo(full / 4, within(1));
        assertThat(played).isEmpty();
    }

    @Test
    void withNoDeviceThereIsSilenceAndNoError() {
        Assumptions.assumeTrue(AudioSystem.getMixerInfo().length == 0, "this machine has a sound device");

        assertThat(Speaker.playOnDevice(Chimes.render(Sound.FLIP, 1))).isFalse();
    }

    private static int[] samplesOf(byte[] bytes) {
        ShortBuffer samples = ByteBuffer.wrap(bytes).asShortBuffer();
        return IntStream.range(0, samples.limit()).map(samples::get).toArray();
    }

    private static int peakOf(int[] samples) {
        return IntStream.of(samples).map(Math::abs).max().orElseThrow();
    }
}
