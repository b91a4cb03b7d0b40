package org.asobiba.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.osgi.framework.Bundle;
import org.osgi.framework.startlevel.FrameworkStartLevel;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Loads the classes that a start needs, for Java to archive when this process ends. It needs no display: it runs a
 * command, then loads all of our own classes and the others that {@code window-classes.txt} lists.
 */
public final class ClassPreloader {
    /** The same value as in the product definition, {@code asobiba.product}. */
    private static final int WINDOW_LEVEL = 7;

    private ClassPreloader() {}

    /** Ends the process with the framework still running, because Java archives no class that has been unloaded. */
    public static void main(String[] words) {
        try {
            preload(Path.of(System.getProperty(Launcher.HOME, "")));
            System.exit(0);
        } catch (Exception failure) {
            System.err.println(failure);
            System.exit(1);
        }
    }

    private static void preload(Path home) throws Exception {
        Installation installation = Installation.running();
        try (WorkArea area = WorkArea.claim(home.resolve("cache"), installation, installation.fingerprint(), false)) {
            Equinox equinox = new Equinox(installation, area);
            Bundle framework = equinox.start(home);
            equinox.runApplication(List.of("games"));
            CountDownLatch raised = new CountDownLatch(1);
            framework.adapt(FrameworkStartLevel.class).setStartLevel(WINDOW_LEVEL, event -> raised.countDown());
            raised.await();

            Set<String> listed = listedClasses();
            for (Bundle bundle : framework.getBundleContext().getBundles()) {
                loadFrom(bundle, listed);
            }
            listed.forEach(name -> link(name, ClassLoader.getSystemClassLoader()));
        }
    }

    private static void loadFrom(Bundle bundle, Set<String> listed) {
        BundleWiring wiring = bundle.adapt(BundleWiring.class);
        if (bundle.getBundleId() == 0 || wiring == null || wiring.getClassLoader() == null) {
            return;
        }
        for (String path : wiring.listResources(
                "/", "*.class", BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE)) {
            String name = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
            if (listed.remove(name) || name.startsWith("org.asobiba.") && !name.startsWith("org.asobiba.launcher.")) {
                link(name, wiring.getClassLoader());
            }
        }
    }

    /** Java archives only linked classes. Reflection links one without running its initialiser. */
    private static void link(String name, ClassLoader loader) {
        try {
            Class.forName(name, false, loader).getConstructors();
        } catch (ClassNotFoundException | LinkageError absent) {
            // The list was recorded on one system and one Java, so others lack some of its classes.
        }
    }

    /** Each line holds a package and then its classes. */
    private static Set<String> listedClasses() throws IOException {
        Set<String> names = new LinkedHashSet<>();
        try (InputStream list = ClassPreloader.class.getResourceAsStream("window-classes.txt")) {
            for (String line : new String(list.readAllBytes(), StandardCharsets.UTF_8).split("\n")) {
                String[] words = line.strip().split(" ");
                for (int index = 1; index < words.length && !line.startsWith("#"); index++) {
                    names.add(words[0] + "." + words[index]);
                }
            }
        }
        return names;
    }
}
