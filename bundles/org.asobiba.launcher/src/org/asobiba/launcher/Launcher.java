package org.asobiba.launcher;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The main class behind the {@code asobiba} scripts. It stands in for Equinox's own launcher, which takes arguments
 * such as {@code -data} for itself and lets every process write to the same configuration area.
 */
public final class Launcher {
    static final String HOME = "asobiba.home";
    private static final int FAILURE = 1;

    private Launcher() {}

    /** Runs the product's application and exits with its code. */
    public static void main(String[] words) {
        FailureDialog dialog = new FailureDialog();
        dialog.watchStandardError();
        int exitCode = FAILURE;
        try {
            exitCode = launch(new ArrayList<>(List.of(words)));
        } catch (Exception | LinkageError failure) {
            System.err.println(FailureDialog.PREFIX + describe(failure).replaceAll("\\s*\\R\\s*", " "));
        }
        if (exitCode != 0) {
            dialog.show();
        }
        System.exit(exitCode);
    }

    private static String describe(Throwable failure) {
        String text = String.valueOf(failure instanceof IllegalStateException ? failure.getMessage() : failure);
        Throwable cause = failure.getCause();
        return cause == null ? text : text + ": " + describe(cause);
    }

    private static int launch(List<String> arguments) throws Exception {
        Path home = findHome();
        Path cache = home.resolve("cache");
        Installation installation = Installation.running();
        String fingerprint = installation.fingerprint();
        StartupCache shared = installation.startupCache();
        StartupCache own = StartupCache.in(cache);

        boolean clean = arguments.remove("-clean");
        if (clean) {
            WorkArea.expireAll(cache);
        }
        if (clean || !own.fits(fingerprint)) {
            own.discard();
        }
        if (arguments.equals(List.of("-prepare"))) {
            own.discard();
            StartupCacheBuilder.prepare(installation, Files.isWritable(installation.folder()) ? shared : own);
            return 0;
        }

        HeapWatcher.startIfNeeded();
        Equinox.Ending ending;
        try (WorkArea area = WorkArea.claim(cache, installation, fingerprint, !clean)) {
            ending = new Equinox(installation, area).run(arguments, Files.isWritable(home) ? home : area.folder());
        }
        // The start-up cache is built after the window closes, when that slows nothing. It is not built
        // after a command, since a script would not expect a process to be left running.
        if (ending.hadWindow() && !shared.fits(fingerprint) && !own.fits(fingerprint)) {
            StartupCacheBuilder.startFor(installation, own);
        }
        return ending.exitCode();
    }

    private static Path findHome() {
        String name = System.getProperty(HOME, "");
        if (name.isEmpty()) {
            throw new IllegalStateException("no data folder: set -D" + HOME + ", as the asobiba script does");
        }
        Path home = Path.of(name).toAbsolutePath();
        System.setProperty(HOME, home.toString());
        return home;
    }
}
