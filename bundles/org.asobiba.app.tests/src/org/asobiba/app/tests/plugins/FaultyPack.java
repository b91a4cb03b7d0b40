package org.asobiba.app.tests.plugins;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.asobiba.app.tests.plugins.faulty.Fault;
import org.asobiba.app.tests.plugins.faulty.FaultyGame;
import org.asobiba.app.tests.plugins.faulty.FaultyView;
import org.asobiba.core.Game;
import org.asobiba.ui.GameView;

/** Packs the faulty game as a build would. */
final class FaultyPack {
    static final String ID = "faulty";

    private static final String FOLDER = Fault.class.getPackageName().replace('.', '/') + "/";
    private static final String MANIFEST = """
            Manifest-Version: 1.0
            Bundle-ManifestVersion: 2
            Bundle-SymbolicName: org.example.faulty
            Bundle-Version: 2.1.0
            Bundle-Vendor: Cogs & Springs
            Bundle-Localization: %smessages
            Asobiba-Plugin: faulty
            Asobiba-Games: faulty
            Service-Component: OSGI-INF/*.xml
            Require-Bundle: org.asobiba.core,org.asobiba.ui,org.eclipse.swt
            Import-Package: jakarta.annotation
            """;
    private static final String COMPONENT = """
            <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0">
              <implementation class="%s"/>
              <service><provide interface="%s"/></service>
            </scr:component>
            """;
    private static final String LABELS = """
            faulty.name=Faulty
            faulty.summary=It throws
            faulty.score={0} clicks
            level.only=Only
            section.all=All
            option.own=Own
            option.wait=Wait
            """;

    private FaultyPack() {}

    static Path writeTo(Path folder) throws IOException {
        Map<String, byte[]> jar = new LinkedHashMap<>();
        jar.put("META-INF/MANIFEST.MF", utf8(MANIFEST.formatted(FOLDER)));
        jar.put("OSGI-INF/game.xml", utf8(COMPONENT.formatted(FaultyGame.class.getName(), Game.class.getName())));
        jar.put("OSGI-INF/view.xml", utf8(COMPONENT.formatted(FaultyView.class.getName(), GameView.class.getName())));
        jar.put(FOLDER + "messages.properties", utf8(LABELS));
        for (Class<?> type : List.of(Fault.class, FaultyGame.class, FaultyView.class, FaultyView.Part.class)) {
            String path = type.getName().replace('.', '/') + ".class";
            try (InputStream in = Objects.requireNonNull(type.getResourceAsStream("/" + path))) {
                jar.put(path, in.readAllBytes());
            }
        }
        return Files.write(folder.resolve("Faulty.ZIP"), zip(Map.of("plugins/faulty.jar", zip(jar))));
    }

    private static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
