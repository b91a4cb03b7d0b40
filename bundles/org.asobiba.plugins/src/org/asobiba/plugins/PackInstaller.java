package org.asobiba.plugins;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.asobiba.core.text.BadInput;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;

/** Puts the bundles of packs into the running framework, and takes them out. */
record PackInstaller(BundleContext context) {
    private static final String SCHEME = "asobiba-pack:";
    private static final long LONGEST_REFRESH_SECONDS = 30;

    static boolean isFromPack(Bundle bundle) {
        return bundle.getLocation().startsWith(SCHEME);
    }

    static boolean isFromPack(Bundle bundle, String id) {
        return bundle.getLocation().startsWith(SCHEME + id + "/");
    }

    /**
     * Makes these the only bundles of their plug-in, and resolves them. The framework keeps its own copy of each, so
     * another process may replace the pack while this one plays it.
     */
    List<Bundle> install(Pack pack) {
        String id = pack.info().id();
        List<String> locations =
                pack.bundles().stream().map(bundle -> location(id, bundle)).toList();
        uninstall(bundle -> isFromPack(bundle, id) && !locations.contains(bundle.getLocation()));
        List<Bundle> bundles = new ArrayList<>();
        try {
            for (PackedBundle bundle : pack.bundles()) {
                bundles.add(context.installBundle(location(id, bundle), new ByteArrayInputStream(bundle.jar())));
            }
            if (!wiring().resolveBundles(bundles)) {
                throw new BundleException(unresolved(bundles));
            }
            return bundles;
        } catch (BundleException e) {
            uninstall(bundles::contains);
            throw PluginTexts.refusal("pack.rejected", BadInput.excerpt(String.valueOf(e.getMessage())));
        }
    }

    /** Takes out the chosen bundles of packs, and waits until the framework has let go of their classes. */
    void uninstall(Predicate<Bundle> chosen) {
        List<Bundle> bundles = Stream.of(context.getBundles())
                .filter(bundle -> isFromPack(bundle) && chosen.test(bundle))
                .toList();
        if (bundles.isEmpty()) {
            return;
        }
        CountDownLatch refreshed = new CountDownLatch(1);
        try {
            for (Bundle bundle : bundles) {
                bundle.uninstall();
            }
            wiring().refreshBundles(bundles, event -> refreshed.countDown());
            refreshed.await(LONGEST_REFRESH_SECONDS, TimeUnit.SECONDS);
        } catch (BundleException e) {
            throw PluginTexts.refusal("pack.rejected", BadInput.excerpt(String.valueOf(e.getMessage())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private FrameworkWiring wiring() {
        return context.getBundle(Constants.SYSTEM_BUNDLE_LOCATION).adapt(FrameworkWiring.class);
    }

    private static String unresolved(List<Bundle> bundles) {
        return bundles.stream()
                .filter(bundle -> bundle.getState() == Bundle.INSTALLED)
                .map(Bundle::getSymbolicName)
                .collect(Collectors.joining(", "));
    }

    /** A bundle's location has a hash of its jar, so the framework reuses a cached copy only if it is identical. */
    private static String location(String id, PackedBundle bundle) {
        CRC32 sum = new CRC32();
        sum.update(bundle.jar());
        return SCHEME + id + "/" + bundle.name() + "/" + Long.toHexString(sum.getValue());
    }
}
