package org.asobiba.launcher;

import java.nio.file.Path;

/**
 * A folder of work done ahead, which makes a start quicker and is never needed: Java's archive of linked classes, which
 * the scripts pass to Java, and a configuration area in which Equinox has resolved the bundles.
 */
record StartupCache(Path folder) {
    static StartupCache in(Path parent) {
        return new StartupCache(parent.resolve("head-start"));
    }

    Path classes() {
        return folder.resolve("classes.jsa");
    }

    Path configuration() {
        return folder.resolve("configuration");
    }

    BuildStamp stamp() {
        return new BuildStamp(folder.resolve("stamp"));
    }

    boolean fits(String fingerprint) {
        return stamp().matches(fingerprint);
    }

    void discard() {
        stamp().remove();
        Folders.discard(folder);
    }
}
