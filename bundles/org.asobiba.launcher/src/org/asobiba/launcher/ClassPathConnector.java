package org.asobiba.launcher;

import java.io.File;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.connect.ConnectModule;
import org.osgi.framework.connect.FrameworkUtilHelper;
import org.osgi.framework.connect.ModuleConnector;

/**
 * Lets the built-in bundles run from Java's class path, because Java links ahead of time only the classes of its own
 * loaders. They are wired, started and stopped like any bundle. Packs have other locations, and loaders of their own.
 */
@NonNullByDefault({})
final class ClassPathConnector implements ModuleConnector {
    private static final String SCHEME = "built-in:";
    private static volatile BundleContext framework;

    private final Path plugins;

    ClassPathConnector(Path plugins) {
        this.plugins = plugins;
    }

    static String locationOf(String jarName) {
        return SCHEME + jarName;
    }

    @Override
    public void initialize(File storage, Map<String, String> configuration) {
        // Nothing is stored.
    }

    @Override
    public Optional<ConnectModule> connect(String location) {
        if (!location.startsWith(SCHEME)) {
            return Optional.empty();
        }
        return Optional.of(() -> new ClassPathBundle(plugins.resolve(location.substring(SCHEME.length()))));
    }

    @Override
    public Optional<BundleActivator> newBundleActivator() {
        return Optional.of(new BundleActivator() {
            @Override
            public void start(BundleContext context) {
                framework = context;
            }

            @Override
            public void stop(BundleContext context) {
                framework = null;
            }
        });
    }

    /** Answers {@code FrameworkUtil.getBundle} by the jar that a class came from. OSGi finds it in META-INF/services. */
    public static final class Owners implements FrameworkUtilHelper {
        @Override
        public Optional<Bundle> getBundle(Class<?> type) {
            BundleContext context = framework;
            CodeSource source = type.getProtectionDomain().getCodeSource();
            if (context == null || source == null || source.getLocation() == null) {
                return Optional.empty();
            }
            String jar = source.getLocation().getPath();
            return Optional.ofNullable(context.getBundle(locationOf(jar.substring(jar.lastIndexOf('/') + 1))));
        }
    }
}
