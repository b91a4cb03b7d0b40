package org.asobiba.concentration.model.deck;

import java.util.regex.Pattern;

/** The picture on a face. */
public sealed interface FacePicture {
    /** Equal for two pictures of the same thing, however each is framed or described. */
    String key();

    /** How a photo meets its card. */
    enum Framing {
        /** All of it shows. */
        WHOLE,
        /** It fills the card as far as it can while 70% of its longer side stays in view. */
        CROPPED
    }

    /**
     * A player's own picture, whose bytes the deck store holds.
     *
     * @param description for a screen reader, such as its file's name. It is never drawn, and may be empty.
     */
    record Photo(MediaId id, Framing framing, String description) implements FacePicture {
        public Photo {
            description = FaceText.cut(description, DeckLimits.NOTE);
        }

        @Override
        public String key() {
            return id.hash();
        }

        public Photo framed(Framing other) {
            return new Photo(id, other, description);
        }
    }

    /**
     * One of our own drawings. A deck from a later release may have a key that the view does not know.
     *
     * @param key a family and a member, such as {@code animals/cat}, {@code dots/7} or {@code clock/3:30}
     */
    record Drawing(String key) implements FacePicture {
        private static final Pattern KEY = Pattern.compile("[a-z-]{1,30}/[a-z0-9:-]{1,30}");

        public Drawing {
            if (!KEY.matcher(key).matches()) {
                throw new IllegalArgumentException("Not a drawing's key: " + key);
            }
        }

        public String family() {
            return key.substring(0, key.indexOf('/'));
        }

        public String member() {
            return key.substring(key.indexOf('/') + 1);
        }
    }
}
