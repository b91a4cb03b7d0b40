package org.asobiba.app.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExifOrientationTest {
    /** A JFIF segment, then an EXIF one whose second entry is the orientation. */
    private static final String HEAD = "ffd8" + "ffe000040000" + "ffe1002a457869660000";

    private static final byte[] BIG_ENDIAN = HexFormat.of()
            .parseHex(HEAD + "4d4d002a00000008" + "0002" + "010000030000000100090000" + "011200030000000100060000ffda");
    private static final byte[] LITTLE_ENDIAN = HexFormat.of()
            .parseHex(HEAD + "49492a0008000000" + "0200" + "000103000100000009000000" + "120103000100000008000000ffda");

    @Test
    void theTagIsFoundInEitherByteOrder() {
        assertThat(ExifOrientation.of(BIG_ENDIAN)).isEqualTo(6);
        assertThat(ExifOrientation.of(LITTLE_ENDIAN)).isEqualTo(8);
    }

    @Test
    void aDamagedFileStillGivesAnOrientation() {
        Random random = new Random(1);
        for (int run = 0; run < 20_000; run++) {
            byte[] file = (run % 2 == 0 ? BIG_ENDIAN : LITTLE_ENDIAN).clone();
            for (int change = 0; change <= run % 3; change++) {
                file[random.nextInt(file.length)] = (byte) random.nextInt();
            }
            int length = run % 5 == 0 ? random.nextInt(file.length) : file.length;
            assertThat(ExifOrientation.of(Arrays.copyOf(file, length))).isBetween(1, 8);
        }
    }
}
