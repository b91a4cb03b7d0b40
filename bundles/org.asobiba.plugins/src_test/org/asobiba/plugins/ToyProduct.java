package org.asobiba.plugins;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.eclipse.osgi.launch.Equinox;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.launch.Framework;

/** One process of a product in a real Equinox. Its own plug-in is "cards", with the game "snap". */
final class ToyProduct implements AutoCloseable {
    final Plugins plugins;

    private final Framework framework;
    private final Path root;

    /** Products with the same root share the player's data, and those with the same area share Equinox's cache. */
    ToyProduct(Path root, String area, byte[]... moreBundles) throws BundleException {
        this.root = root;
        framework = new Equinox(Map.of(
                Constants.FRAMEWORK_STORAGE,
                root.resolve(area).toString(),
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                "org.asobiba.plugins,org.asobiba.core;version=1.2.0"));
        framework.start();
        List<byte[]> own = new ArrayList<>(List.of(
                Toys.bundle("", "platform.ui", "Export-Package", "platform.ui"),
                Toys.front("cards", "snap"),
                Toys.bundle("cards", "cards.view")));
        own.addAll(List.of(moreBundles));
        for (byte[] bundle : own) {
            context().installBundle("product:" + own.indexOf(bundle), new ByteArrayInputStream(bundle));
        }
        plugins = new Plugins(context(), packStore());
        plugins.reconcile();
    }

    Path packStore() {
        return root.resolve("home/plugins");
    }

    Path file(byte[] content) throws IOException {
        return Files.write(root.resolve("pack.zip"), content);
    }

    Plugin install(byte[]... bundles) throws IOException {
        return plugins.install(plugins.inspect(file(Toys.zip(Toys.repository(bundles)))));
    }

    List<String> games() throws InvalidSyntaxException {
        return context().getServiceReferences(Game.class, null).stream()
                .map(service -> context().getService(service).id())
                .sorted()
                .toList();
    }

    /** Each bundle as "name version", with a star if it is running. */
    List<String> bundles() {
        return Stream.of(context().getBundles())
                .skip(1)
                .map(bundle -> bundle.getSymbolicName() + " "
                        + bundle.getVersion().getMajor() + (bundle.getState() == Bundle.ACTIVE ? "*" : ""))
                .sorted()
                .toList();
    }

    /** All that a refusal must leave alone. */
    List<Object> everything() throws IOException, InvalidSyntaxException {
        Map<Path, Integer> files = new TreeMap<>();
        try (Stream<Path> tree = Files.walk(root.resolve("home"))) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                files.put(file, Arrays.hashCode(Files.readAllBytes(file)));
            }
        }
        return List.of(files, games(), bundles());
    }

    private BundleContext context() {
        return framework.getBundleContext();
    }

    @Override
    public void close() throws BundleException, InterruptedException {
        framework.stop();
        framework.waitForStop(10_000);
    }
}
