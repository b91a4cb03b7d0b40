package org.asobiba.plugins;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.asobiba.core.Game;
import org.asobiba.core.Rules;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** Builds the bundles and packs of toy plug-ins. */
public final class Toys {
    private Toys() {}

    /** The bundle that lists a plug-in's game and provides it. Further headers come in pairs, and override. */
    static byte[] front(String plugin, String game, String... headers) {
        List<String> all = new ArrayList<>(List.of(
                "Asobiba-Games",
                game,
                "Toy-Provides",
                game,
                "Bundle-Vendor",
                "%vendor",
                "Bundle-Localization",
                "toy/messages",
                "Bundle-Activator",
                Activator.class.getName(),
                "Import-Package",
                "org.asobiba.plugins,org.asobiba.core;version=\"[1,2)\""));
        all.addAll(List.of(headers));
        Map<String, byte[]> entries = entries(plugin, plugin + ".preferences", all);
        entries.put("toy/messages.properties", utf8("vendor=Toy Works\n" + game + ".name=The " + game));
        entries.put("toy/messages_ja.properties", utf8("\uFEFF" + game + ".name=おもちゃ\r\n"));
        return zip(entries);
    }

    static byte[] bundle(String plugin, String name, String... headers) {
        return zip(entries(plugin, name, List.of(headers)));
    }

    /** The entries of a repository as Tycho lays it out. */
    static Map<String, byte[]> repository(byte[]... bundles) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put("content.jar", zip(Map.of("content.xml", utf8("<repository/>"))));
        entries.put("features/toy.feature_1.0.0.jar", zip(Map.of("feature.xml", utf8("<feature/>"))));
        for (byte[] bundle : bundles) {
            entries.put("plugins/toy" + entries.size() + "_1.0.0.jar", bundle);
        }
        return entries;
    }

    static byte[] zip(Map<String, byte[]> entries) {
        return zip(entries, StandardCharsets.UTF_8);
    }

    static byte[] zip(Map<String, byte[]> entries, Charset names) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> each : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(each.getKey());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(each.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static Map<String, byte[]> entries(String plugin, String name, List<String> headers) {
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.putValue("Manifest-Version", "1.0");
        main.putValue("Bundle-ManifestVersion", "2");
        main.putValue("Bundle-SymbolicName", name);
        main.putValue("Bundle-Version", "1.0.0.2026");
        main.putValue("Asobiba-Plugin", plugin);
        for (int index = 0; index < headers.size(); index += 2) {
            main.putValue(headers.get(index), headers.get(index + 1));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            manifest.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new LinkedHashMap<>(Map.of("META-INF/MANIFEST.MF", bytes.toByteArray()));
    }

    /** Does what its bundle's headers say. */
    public static final class Activator implements BundleActivator {
        @Override
        public void start(BundleContext context) {
            failAt("start", context);
            context.registerService(
                    Game.class, new Toy(context.getBundle().getHeaders().get("Toy-Provides")), null);
        }

        @Override
        public void stop(BundleContext context) {
            failAt("stop", context);
        }

        private static void failAt(String step, BundleContext context) {
            if (step.equals(context.getBundle().getHeaders().get("Toy-Fails"))) {
                throw new IllegalStateException("the spring broke");
            }
        }
    }

    private record Toy(String id) implements Game<String, String, String> {
        @Override
        public OptionSheet sheet() {
            return new OptionSheet(List.of(), List.of(Level.named("easy")), "easy");
        }

        @Override
        public Rules<?, String, String, String> rules(Options options) {
            throw new UnsupportedOperationException("a toy is never played");
        }
    }
}
