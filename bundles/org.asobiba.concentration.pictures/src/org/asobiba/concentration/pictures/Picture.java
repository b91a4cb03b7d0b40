package org.asobiba.concentration.pictures;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A scaled copy of a picture: upright, opaque, in sRGB, and encoded as JPEG or PNG. */
public final class Picture {
    private final String name;
    private final byte[] encoded;

    Picture(String name, byte[] encoded) {
        this.name = name;
        this.encoded = encoded;
    }

    /** The name of its file, without the extension. */
    public String name() {
        return name;
    }

    byte[] bytes() {
        return encoded;
    }

    /** The bytes of the copy. */
    public InputStream open() {
        return new ByteArrayInputStream(encoded);
    }
}
