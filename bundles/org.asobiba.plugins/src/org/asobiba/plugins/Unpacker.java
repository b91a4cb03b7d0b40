package org.asobiba.plugins;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;
import org.osgi.framework.BundleException;

/** Takes the bundles out of a pack, within limits. Nothing is written, and the sizes that a zip claims are not trusted. */
final class Unpacker {
    static final int MAX_MEGABYTES = 64;
    static final int MAX_ENTRIES = 10_000;

    private static final int MAX_BYTES = MAX_MEGABYTES << 20;
    /** A charset that decodes any bytes, so that entry names in Shift JIS, as Japanese Windows writes them, are no error. */
    private static final Charset ANY_NAME = StandardCharsets.ISO_8859_1;

    /** Leaves out names that start with a dot, such as the "._name.jar" metadata files that macOS adds to a zip. */
    private static final Pattern BUNDLE = Pattern.compile("(?is)(?:.*/)?plugins/[^./][^/]*\\.jar");

    private static final Pattern ESCAPE = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");

    private final Path file;
    private int bytesLeft = MAX_BYTES;
    private int entriesLeft = MAX_ENTRIES;

    Unpacker(Path file) {
        this.file = file;
    }

    List<PackedBundle> bundles() {
        // This names the cause if the file is missing, a folder, forbidden or too large.
        boolean beginsAsZip = new String(TextFiles.bytes(file, MAX_MEGABYTES), ANY_NAME).startsWith("PK");
        List<PackedBundle> bundles = new ArrayList<>();
        try (ZipFile zip = new ZipFile(file.toFile(), ANY_NAME)) {
            for (ZipEntry entry : zip.stream().limit(MAX_ENTRIES + 1L).toList()) {
                String name = admit(entry);
                byte[] content = take(zip.getInputStream(entry));
                if (BUNDLE.matcher(name).matches()) {
                    verify(content, entry);
                    bundles.add(bundle(name, content));
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw PluginTexts.refusal(beginsAsZip ? "pack.damaged" : "pack.not-zip", file.getFileName());
        }
        return bundles;
    }

    private PackedBundle bundle(String jarName, byte[] jar) throws IOException {
        byte[] manifest = {};
        Map<String, byte[]> labels = new HashMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(jar), ANY_NAME)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                String name = admit(entry);
                byte[] content = take(in);
                if (JarFile.MANIFEST_NAME.equals(name)) {
                    manifest = content;
                } else if (name.endsWith(".properties")) {
                    labels.put(name, content);
                }
            }
        }
        try {
            return new PackedBundle(jar, manifest, labels);
        } catch (IOException | BundleException | RuntimeException e) {
            throw PluginTexts.refusal(
                    "pack.bad-bundle", BadInput.excerpt(jarName), BadInput.excerpt(String.valueOf(e.getMessage())));
        }
    }

    /** Counts an entry, and gives its name with forward slashes. */
    private String admit(ZipEntry entry) {
        String name = entry.getName().replace('\\', '/');
        if (ESCAPE.matcher(name).find()) {
            throw PluginTexts.refusal("pack.escape", BadInput.excerpt(entry.getName()));
        }
        if (--entriesLeft < 0) {
            throw PluginTexts.refusal("pack.too-many", MAX_ENTRIES);
        }
        return name;
    }

    private byte[] take(InputStream in) throws IOException {
        byte[] content = in.readNBytes(bytesLeft + 1);
        bytesLeft -= content.length;
        if (bytesLeft < 0) {
            throw PluginTexts.refusal("pack.too-large", MAX_MEGABYTES);
        }
        return content;
    }

    private static void verify(byte[] content, ZipEntry entry) throws ZipException {
        CRC32 sum = new CRC32();
        sum.update(content);
        if (sum.getValue() != entry.getCrc()) {
            throw new ZipException("bad checksum");
        }
    }
}
