package org.asobiba.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.connect.ConnectContent;

/** A built-in bundle as OSGi Connect sees it: its entries come from its jar, and its classes from Java's class path. */
@NonNullByDefault({})
final class ClassPathBundle implements ConnectContent {
    private final Path file;
    private volatile ZipFile jar;

    ClassPathBundle(Path file) {
        this.file = file;
    }

    @Override
    public Optional<ClassLoader> getClassLoader() {
        return Optional.of(ClassLoader.getSystemClassLoader());
    }

    /** None, so that the framework reads the jar's manifest. */
    @Override
    public Optional<Map<String, String>> getHeaders() {
        return Optional.empty();
    }

    @Override
    public Iterable<String> getEntries() {
        return Collections.list(jar.entries()).stream().map(ZipEntry::getName).toList();
    }

    @Override
    public Optional<ConnectEntry> getEntry(String path) {
        ZipEntry entry = jar.getEntry(path);
        return entry == null ? Optional.empty() : Optional.of(new Entry(jar, entry));
    }

    @Override
    public void open() throws IOException {
        jar = new ZipFile(file.toFile());
    }

    @Override
    public void close() throws IOException {
        jar.close();
    }

    private record Entry(ZipFile jar, ZipEntry entry) implements ConnectEntry {
        @Override
        public String getName() {
            return entry.getName();
        }

        @Override
        public long getContentLength() {
            return entry.getSize();
        }

        @Override
        public long getLastModified() {
            return entry.getTime();
        }

        @Override
        public InputStream getInputStream() throws IOException {
            return jar.getInputStream(entry);
        }
    }
}
