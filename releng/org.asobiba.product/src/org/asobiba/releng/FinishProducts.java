package org.asobiba.releng;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** The build's last step for the products that p2 has laid out. Maven runs this file from source. */
public final class FinishProducts {
    /** Only p2 reads these, and the product has no p2. */
    private static final List<String> UNUSED =
            List.of("p2", "features", "artifacts.xml", "configuration/org.eclipse.update");

    private FinishProducts() {}

    /** Takes the folder of all products, and the folder inside it that is for this machine. */
    public static void main(String[] words) throws IOException, InterruptedException {
        for (Path framework : find(Path.of(words[0]), "org\\.eclipse\\.osgi_.*\\.jar")) {
            Path product = framework.getParent().getParent();
            removeSignature(framework);
            for (String name : UNUSED) {
                for (Path path : find(product.resolve(name), ".*")) {
                    Files.delete(path);
                }
            }
            if (product.startsWith(Path.of(words[1]))) {
                prepare(product, Path.of(words[0]).resolveSibling("home"));
            }
        }
    }

    /** Java checks a signed jar on its class path at every start, trusts nothing more for it, and will not archive it. */
    private static void removeSignature(Path jar) throws IOException {
        Manifest manifest;
        try (JarFile file = new JarFile(jar.toFile(), false)) {
            manifest = file.getManifest();
        }
        manifest.getEntries().clear();
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            for (Path signature : find(zip.getPath("META-INF"), ".*\\.(SF|RSA)")) {
                Files.delete(signature);
            }
            try (OutputStream out = Files.newOutputStream(zip.getPath(JarFile.MANIFEST_NAME))) {
                manifest.write(out);
            }
        }
    }

    private static void prepare(Path product, Path home) throws IOException, InterruptedException {
        Path script = product.resolve(Files.exists(product.resolve("asobiba.cmd")) ? "asobiba.cmd" : "asobiba");
        ProcessBuilder command = new ProcessBuilder(script.toString(), "-prepare").inheritIO();
        command.environment().put("ASOBIBA_HOME", home.toString());
        if (command.start().waitFor() != 0) {
            System.err.println("The product has no head start, and will start more slowly.");
        }
    }

    /** What has a matching name below a folder, with each folder after its contents. */
    private static List<Path> find(Path folder, String pattern) throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(path -> path.getFileName().toString().matches(pattern))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        }
    }
}
