package org.asobiba.plugins;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.text.BadInput;

/**
 * The player's choices on disk: {@code ID.zip} is an installed pack, and {@code ID.off} marks a plug-in that is
 * switched off. Each change is one atomic step on one file, so processes need no lock and a crash leaves no half.
 */
record PackStore(Path folder) {
    private static final String PACK = ".zip";
    private static final String OFF = ".off";

    boolean isOff(String id) {
        return Files.exists(folder.resolve(id + OFF));
    }

    void setOff(String id, boolean off) {
        try {
            if (off) {
                Files.write(Files.createDirectories(folder).resolve(id + OFF), new byte[0]);
            } else if (isOff(id)) {
                Files.deleteIfExists(folder.resolve(id + OFF));
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    Path pack(String id) {
        return folder.resolve(id + PACK);
    }

    /** The id of each installed pack, with a stamp that changes when its file does. */
    Map<String, String> packs() {
        Map<String, String> stamps = new TreeMap<>();
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            String id = name.endsWith(PACK) ? name.substring(0, name.length() - PACK.length()) : "";
            if (PluginInfo.isId(id)) {
                stamp(id).ifPresent(stamp -> stamps.put(id, stamp));
            }
        }
        return stamps;
    }

    /** Keeps a pack's bundles, in place of any earlier version. */
    void put(Pack pack) {
        String id = pack.info().id();
        try {
            Files.createDirectories(folder);
            AtomicFiles.REAL.replace(pack(id), out -> write(pack, out));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    void remove(String id) {
        try {
            Files.deleteIfExists(pack(id));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private static void write(Pack pack, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        for (PackedBundle bundle : pack.bundles()) {
            zip.putNextEntry(new ZipEntry("plugins/" + pack.bundles().indexOf(bundle) + ".jar"));
            zip.write(bundle.jar());
        }
        zip.finish();
    }

    private Optional<String> stamp(String id) {
        try {
            BasicFileAttributes file = Files.readAttributes(pack(id), BasicFileAttributes.class);
            return Optional.of(file.fileKey() + " " + file.size() + " " + file.lastModifiedTime());
        } catch (IOException justRemoved) {
            return Optional.empty();
        }
    }

    private BadInput unwritable(IOException cause) {
        return PluginTexts.refusal("unwritable", folder, Problem.causeIn(cause.toString()));
    }
}
