package org.asobiba.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The installed product. It is only ever read. */
record Installation(Path folder) {
    private static final List<String> SETTINGS =
            List.of("config.ini", "org.eclipse.equinox.simpleconfigurator/bundles.info");

    Path plugins() {
        return folder.resolve("plugins");
    }

    Path framework() throws IOException {
        for (Path bundle : bundles()) {
            if (bundle.getFileName().toString().startsWith("org.eclipse.osgi_")) {
                return bundle;
            }
        }
        throw new NoSuchFileException(
                plugins().resolve("org.eclipse.osgi_*.jar").toString());
    }

    /** Text that changes whenever the product is moved, upgraded or edited, or runs on another Java. */
    String fingerprint() throws IOException {
        List<Path> files = new ArrayList<>(bundles());
        SETTINGS.forEach(name -> files.add(setting(name)));
        StringBuilder text = new StringBuilder();
        text.append(folder).append('\n');
        text.append(System.getProperty("java.home")).append(' ').append(System.getProperty("java.vm.version"));
        for (Path file : files) {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            text.append('\n').append(file.getFileName());
            text.append(' ').append(attributes.size());
            text.append(' ').append(attributes.lastModifiedTime().toMillis());
        }
        return text.toString();
    }

    /** Makes an empty folder into a configuration area for this product. */
    void copySettingsTo(Path configuration) throws IOException {
        for (String name : SETTINGS) {
            Path copy = configuration.resolve(name);
            Files.createDirectories(copy.getParent());
            // Files.copy would carry over the read-only mode of a shared installation.
            Files.write(copy, Files.readAllBytes(setting(name)));
        }
    }

    private Path setting(String name) {
        return folder.resolve("configuration").resolve(name);
    }

    private List<Path> bundles() throws IOException {
        try (Stream<Path> files = Files.list(plugins())) {
            return files.sorted().toList();
        }
    }
}
