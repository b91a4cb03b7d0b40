package org.asobiba.launcher;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.adaptor.EclipseStarter;
import org.eclipse.osgi.framework.log.FrameworkLog;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;

/**
 * The main class behind the {@code asobiba} scripts. It stands in for Equinox's own launcher, which takes arguments
 * such as {@code -data} for itself and lets every process write to the same configuration area.
 */
public final class Launcher {
    private static final String HOME = "asobiba.home";
    private static final int FAILURE = 1;
    /** Equinox puts the installation's path into URLs without escaping it. */
    private static final Pattern MISREAD_IN_URL = Pattern.compile("[#?]|%\\p{XDigit}{2}|!(?=[/\\\\])");

    private Launcher() {}

    /** Runs the product's application and exits with its code. */
    public static void main(String[] words) {
        int exitCode = FAILURE;
        try {
            exitCode = launch(words);
        } catch (Exception | LinkageError failure) {
            System.err.println(
                    "asobiba: " + (failure instanceof IllegalStateException ? failure.getMessage() : failure));
        }
        System.exit(exitCode);
    }

    private static int launch(String[] words) throws Exception {
        String homeName = System.getProperty(HOME, "");
        if (homeName.isEmpty()) {
            throw new IllegalStateException("no data folder: set -D" + HOME + ", as the asobiba script does");
        }
        Path home = Path.of(homeName).toAbsolutePath();
        System.setProperty(HOME, home.toString());

        Installation installation = findInstallation();
        String fingerprint = installation.fingerprint();
        Path cache = home.resolve("cache");
        List<String> arguments = new ArrayList<>(List.of(words));
        if (arguments.remove("-clean")) {
            WorkArea.expireAll(cache);
        }

        try (WorkArea area = WorkArea.claim(cache, installation, fingerprint)) {
            configure(installation, area, Files.isWritable(home) ? home : area.folder());
            return runApplication(arguments, area);
        }
    }

    private static Installation findInstallation() throws URISyntaxException {
        Path jar = Path.of(Launcher.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path folder = jar.resolve("../..").normalize();
        Matcher misread = MISREAD_IN_URL.matcher(folder + File.separator);
        if (misread.find()) {
            throw new IllegalStateException(
                    "cannot run from " + folder + ": move it to a path without " + misread.group());
        }
        return new Installation(folder);
    }

    private static void configure(Installation installation, WorkArea area, Path logFolder) throws IOException {
        setDefault("osgi.install.area", "file:" + installation.folder());
        setDefault("osgi.syspath", installation.plugins().toString());
        setDefault("osgi.framework", "file:" + installation.framework());
        setDefault("osgi.configuration.area", "file:" + area.configuration());
        setDefault("osgi.instance.area", "file:" + area.folder().resolve("workspace"));
        setDefault("osgi.user.area", "@none");
        setDefault("osgi.logfile", logFolder.resolve("asobiba.log").toString());
    }

    private static void setDefault(String key, String value) {
        System.getProperties().putIfAbsent(key, value);
    }

    private static int runApplication(List<String> arguments, WorkArea area) throws Exception {
        try {
            // Only run() is given the arguments: it hands them to the application without reading them.
            keepLogInPlace(EclipseStarter.startup(new String[0], null));
            Object result = EclipseStarter.run(arguments.toArray(String[]::new));
            return result instanceof Integer exitCode ? exitCode : 0;
        } catch (Exception | LinkageError failure) {
            // A damaged cache may be the cause, and must not fail the next start too.
            area.expire();
            throw failure;
        } finally {
            EclipseStarter.shutdown();
        }
    }

    /** The first use of the workspace moves the log into it, where nobody would look. This has that happen now. */
    private static void keepLogInPlace(BundleContext framework) throws ReflectiveOperationException, IOException {
        FrameworkLog log = framework.getService(framework.getServiceReference(FrameworkLog.class));
        File file = log.getFile();
        for (Bundle bundle : framework.getBundles()) {
            if ("org.eclipse.core.runtime".equals(bundle.getSymbolicName())) {
                bundle.loadClass("org.eclipse.core.runtime.Platform")
                        .getMethod("getStateLocation", Bundle.class)
                        .invoke(null, bundle);
            }
        }
        log.setFile(file, true);
    }
}
