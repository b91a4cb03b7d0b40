package org.asobiba.launcher;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The installed product. Only {@code asobiba -prepare} writes to it. */
record Installation(Path folder) {
    /** Equinox puts the installation's path into URLs without escaping it. */
    private static final Pattern MISREAD_IN_URL = Pattern.compile("[#?]|%\\p{XDigit}{2}|!(?=[/\\\\])");

    /** The installation that this class was loaded from. */
    static Installation running() throws URISyntaxException {
        Path jar = Path.of(Installation.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path folder = jar.resolve("../..").normalize();
        Matcher misread = MISREAD_IN_URL.matcher(folder + File.separator);
        if (misread.find()) {
            // The bundle that holds the other messages cannot start from here.
            String refusal = Locale.getDefault().getLanguage().equals("ja")
                    ? "%s からは起動できません。「%s」を含まない場所に移してください。"
                    : "cannot run from %s: move it to a path without %s";
            throw new IllegalStateException(refusal.formatted(folder, misread.group()));
        }
        return new Installation(folder);
    }

    StartupCache startupCache() {
        return StartupCache.in(folder.resolve("cache"));
    }

    Path javaOptions() {
        return folder.resolve("configuration/java.options");
    }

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
        files.add(settingsFile());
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

    /** The properties that the build wrote from the product definition. */
    Properties settings() throws IOException {
        Properties settings = new Properties();
        try (InputStream in = Files.newInputStream(settingsFile())) {
            settings.load(in);
        }
        return settings;
    }

    private Path settingsFile() {
        return folder.resolve("configuration/config.ini");
    }

    private List<Path> bundles() throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(plugins())) {
            for (Path file : listing) {
                files.add(file);
            }
        }
        files.sort(null);
        return files;
    }
}
