package org.asobiba.storage;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.eclipse.jdt.annotation.Nullable;

/** The picture by which a person is known. */
public sealed interface PersonFace {
    /** For somebody who has not chosen a face. The window picks a drawing for any key that it does not know. */
    PersonFace UNCHOSEN = new Drawing("unchosen");

    /**
     * One of the built-in drawings.
     *
     * @param key up to 40 lower-case letters, digits and hyphens
     */
    record Drawing(String key) implements PersonFace {
        private static final Pattern KEY = Pattern.compile("[a-z0-9-]{1,40}");

        public Drawing {
            if (!KEY.matcher(key).matches()) {
                throw new IllegalArgumentException("bad key of a drawing: " + key);
            }
        }
    }

    /** A small photo. Two with the same bytes are equal. */
    final class Photo implements PersonFace {
        static final int MAX_KILOBYTES = 256;

        private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G'};

        private final byte[] png;
        private final int hash;

        /** Anything but a PNG of up to 256 KB is a {@link BadInput}. */
        public Photo(byte[] png) {
            if (png.length > MAX_KILOBYTES * 1024 || !Arrays.equals(Arrays.copyOf(png, SIGNATURE.length), SIGNATURE)) {
                throw new BadInput(Messages.beside(PersonFace.class).text("people.bad-photo", MAX_KILOBYTES));
            }
            this.png = png.clone();
            hash = Arrays.hashCode(png);
        }

        public byte[] png() {
            return png.clone();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Photo photo && Arrays.equals(png, photo.png);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
