package org.asobiba.core.platform;

import java.nio.file.Path;

/** Where everything that a player stores is kept. */
public final class DataFolder {
    private DataFolder() {}

    /** The launcher settles the folder; the fallback serves a start from an IDE. */
    public static Path path() {
        return Path.of(System.getProperty("asobiba.home", System.getProperty("user.home") + "/.asobiba"))
                .toAbsolutePath();
    }
}
