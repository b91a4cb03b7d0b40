package org.asobiba.plugins;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.Manifest;
import org.eclipse.osgi.container.ModuleRevisionBuilder;
import org.eclipse.osgi.container.builders.OSGiManifestBuilderFactory;
import org.osgi.framework.BundleException;

/** One jar of a pack, with its manifest as the framework would understand it. */
final class PackedBundle {
    private final byte[] jar;
    private final Map<String, byte[]> labels;
    private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final ModuleRevisionBuilder revision;

    /** Takes the jar, its manifest, and its properties files by name. */
    PackedBundle(byte[] jar, byte[] manifest, Map<String, byte[]> labels) throws IOException, BundleException {
        this.jar = jar;
        this.labels = labels;
        new Manifest(new ByteArrayInputStream(manifest))
                .getMainAttributes()
                .forEach((name, value) -> headers.put(name.toString(), value.toString()));
        revision = OSGiManifestBuilderFactory.createBuilder(headers);
        if (revision.getSymbolicName() == null) {
            throw new BundleException("no Bundle-SymbolicName");
        }
    }

    String name() {
        return revision.getSymbolicName();
    }

    byte[] jar() {
        return jar;
    }

    /** A header's value, or the empty string. */
    String header(String name) {
        return headers.getOrDefault(name, "").strip();
    }

    Optional<byte[]> label(String path) {
        return Optional.ofNullable(labels.get(path));
    }

    ModuleRevisionBuilder revision() {
        return revision;
    }
}
