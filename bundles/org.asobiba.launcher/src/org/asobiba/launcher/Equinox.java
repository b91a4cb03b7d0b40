package org.asobiba.launcher;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.eclipse.core.runtime.adaptor.EclipseStarter;
import org.osgi.framework.Bundle;
import org.osgi.framework.startlevel.FrameworkStartLevel;

/** The framework, running an installation in a work area. A process can run it once. */
record Equinox(Installation installation, WorkArea area) {
    private static final String LOG = "asobiba.log";

    record Ending(int exitCode, boolean hadWindow) {}

    /** Runs the application to its end, and stops the framework. */
    Ending run(List<String> arguments, Path logFolder) throws Exception {
        try {
            FrameworkStartLevel levels = start(logFolder).adapt(FrameworkStartLevel.class);
            int commandLevel = levels.getStartLevel();
            int exitCode = runApplication(arguments);
            return new Ending(exitCode, levels.getStartLevel() > commandLevel);
        } catch (Exception | LinkageError failure) {
            // A damaged work area may have caused the failure, so the next start builds it anew.
            area.expire();
            log(failure, logFolder);
            throw failure;
        } finally {
            EclipseStarter.shutdown();
        }
    }

    /** Starts the framework, and gives its system bundle. */
    Bundle start(Path logFolder) throws Exception {
        configure(logFolder);
        return EclipseStarter.startup(new String[0], null).getBundle();
    }

    int runApplication(List<String> arguments) throws Exception {
        // The arguments go to run() alone. startup() would take flags such as -data for itself.
        return EclipseStarter.run(arguments.toArray(new String[0])) instanceof Integer exitCode ? exitCode : 0;
    }

    /** Writes the file itself, because the framework's log may be what did not start. */
    private static void log(Throwable failure, Path logFolder) {
        try (PrintWriter log = new PrintWriter(Files.newBufferedWriter(logFolder.resolve(LOG), CREATE, APPEND))) {
            log.println();
            log.println("!FAILURE " + Instant.now());
            failure.printStackTrace(log);
        } catch (IOException unwritable) {
            failure.addSuppressed(unwritable);
        }
    }

    private void configure(Path logFolder) throws IOException {
        setDefault("osgi.install.area", "file:" + installation.folder());
        setDefault("osgi.syspath", installation.plugins().toString());
        setDefault("osgi.framework", "file:" + installation.framework());
        setDefault("osgi.configuration.area", "file:" + area.configuration());
        // No Eclipse workspace: nothing is stored there, and with one the log would move out of the data folder.
        setDefault("osgi.instance.area", "@none");
        setDefault("osgi.user.area", "@none");
        setDefault("osgi.logfile", logFolder.resolve(LOG).toString());
    }

    private static void setDefault(String key, String value) {
        System.getProperties().putIfAbsent(key, value);
    }
}
