package org.asobiba.launcher;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.eclipse.osgi.launch.EquinoxFactory;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.startlevel.FrameworkStartLevel;
import org.osgi.framework.wiring.FrameworkWiring;

/** The framework, running an installation in a work area. A process can run it once. */
record Equinox(Installation installation, WorkArea area) {
    private static final String LOG = "asobiba.log";
    /** All that a command needs, as in asobiba.product. The window raises it. */
    private static final int COMMAND_LEVEL = 6;

    private static final long MAX_STOP_MILLIS = 30_000;

    record Ending(int exitCode, boolean hadWindow) {}

    /** Runs the application to its end, and stops the framework. */
    Ending run(List<String> arguments, Path logFolder) throws Exception {
        try {
            Properties settings = installation.settings();
            configure(settings, logFolder);
            Framework framework = new EquinoxFactory()
                    .newFramework(
                            Map.of("osgi.framework.useSystemProperties", "true"),
                            new ClassPathConnector(installation.plugins()));
            try {
                start(framework, settings.getProperty("osgi.bundles", ""));
                int exitCode = MainThreadLauncher.run(framework.getBundleContext(), arguments);
                return new Ending(
                        exitCode, framework.adapt(FrameworkStartLevel.class).getStartLevel() > COMMAND_LEVEL);
            } finally {
                framework.stop();
                framework.waitForStop(MAX_STOP_MILLIS);
            }
        } catch (Exception | LinkageError failure) {
            // A damaged work area may have caused the failure, so the next start builds it anew.
            area.expire();
            log(failure, logFolder);
            throw failure;
        }
    }

    private void start(Framework framework, String bundleList) throws BundleException {
        framework.init();
        BundleContext context = framework.getBundleContext();
        // A work area that has been used before remembers the bundles and their wiring.
        if (context.getBundles().length == 1) {
            for (BuiltInBundle bundle : BuiltInBundle.listed(bundleList)) {
                bundle.install(context);
            }
            framework.adapt(FrameworkWiring.class).resolveBundles(null);
        }
        framework.start();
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

    private void configure(Properties settings, Path logFolder) throws IOException {
        setDefault("osgi.install.area", "file:" + installation.folder());
        setDefault("osgi.framework", "file:" + installation.framework());
        setDefault("osgi.configuration.area", "file:" + area.configuration());
        // No Eclipse workspace: nothing is stored there, and with one the log would move out of the data folder.
        setDefault("osgi.instance.area", "@none");
        setDefault("osgi.user.area", "@none");
        setDefault("osgi.logfile", logFolder.resolve(LOG).toString());
        setDefault(Constants.FRAMEWORK_BEGINNING_STARTLEVEL, String.valueOf(COMMAND_LEVEL));
        // As in every Eclipse product: a pack may use Java's packages without importing them, and a component stays.
        setDefault("osgi.compatibility.bootdelegation", "true");
        setDefault("ds.delayed.keepInstances", "true");
        // SWT unpacks its native libraries here, and not in the player's home folder.
        setDefault("swt.library.path", area.configuration().toString());
        settings.forEach(System.getProperties()::putIfAbsent);
    }

    private static void setDefault(String key, String value) {
        System.getProperties().putIfAbsent(key, value);
    }
}
