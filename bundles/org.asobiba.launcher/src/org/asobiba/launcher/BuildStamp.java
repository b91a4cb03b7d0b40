package org.asobiba.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that says which installation something cached was made from. */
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
        // Where this cannot be deleted, the cache cannot be written either, and so is not used.
        file.toFile().delete();
    }
}
