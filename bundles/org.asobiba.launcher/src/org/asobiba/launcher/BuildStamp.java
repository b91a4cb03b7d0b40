package org.asobiba.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file in a cache that records the installation it was built from, so that a stale cache is noticed. */
record BuildStamp(Path file) {
    boolean matches(String fingerprint) {
        try {
            return Files.readString(file).equals(fingerprint);
        } catch (IOException missingOrDamaged) {
            return false;
        }
    }

    void write(String fingerprint) throws IOException {
        Files.writeString(file, fingerprint);
    }

    void remove() {
        // A stamp that cannot be deleted is in a read-only cache, which the launcher does not use anyway.
        file.toFile().delete();
    }
}
