package org.asobiba.releng;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** The build's last step for the products that p2 has laid out. Maven runs this file from source. */
public final class FinishProducts {
    /** Only p2 reads these, and the product has no p2. */
    private static final List<String> UNUSED =
            List.of("p2", "features", "artifacts.xml", "configuration/org.eclipse.update");

    private static final Path START_CLASSES =
            Path.of("../../bundles/org.asobiba.launcher/src/org/asobiba/launcher/start-classes.txt");
    private static final String JAR = ".*\\.jar";

    private FinishProducts() {}

    /** Takes the folder of all products, and the folder inside it that is for this machine. */
    public static void main(String[] words) throws IOException, InterruptedException {
        for (Path framework : find(Path.of(words[0]), "org\\.eclipse\\.osgi_.*\\.jar")) {
            Path product = framework.getParent().getParent();
            writeClassPath(product);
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

    /** The built-in bundles run from Java's class path. {@code asobiba.jar} holds nothing but that and the main class. */
    private static void writeClassPath(Path product) throws IOException {
        Path libraries = Files.createDirectories(product.resolve("lib"));
        List<String> packages = Files.readAllLines(START_CLASSES);
        Map<String, Integer> classesUsed = new TreeMap<>();
        for (Path jar : find(product.resolve("plugins"), JAR)) {
            try (FileSystem zip = FileSystems.newFileSystem(jar)) {
                classesUsed.put("plugins/" + jar.getFileName(), countListed(packages, zip));
                removeSignature(zip);
                // Java reads no jar inside a jar.
                for (Path library : find(zip.getPath("lib"), JAR)) {
                    Files.move(library, libraries.resolve(library.getFileName().toString()));
                }
            }
        }
        find(libraries, JAR).forEach(jar -> classesUsed.put("lib/" + jar.getFileName(), 0));
        // For each class that it archives, Java opens every jar that comes before the class's own.
        List<String> classPath = classesUsed.keySet().stream()
                .sorted(Comparator.comparing(classesUsed::get).reversed())
                .toList();
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, "org.asobiba.launcher.Launcher");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", classPath));
        new JarOutputStream(Files.newOutputStream(product.resolve("asobiba.jar")), manifest).close();
    }

    /** Takes lines that hold a package and then its classes. */
    private static int countListed(List<String> packages, FileSystem jar) {
        return packages.stream()
                .map(line -> line.split(" "))
                .filter(words -> Files.exists(jar.getPath(words[0].replace('.', '/'), words[1] + ".class")))
                .mapToInt(words -> words.length - 1)
                .sum();
    }

    /** Java checks a signed jar on its class path at every start, trusts nothing more for it, and will not archive it. */
    private static void removeSignature(FileSystem jar) throws IOException {
        List<Path> signatures = find(jar.getPath("META-INF"), ".*\\.(SF|RSA)");
        for (Path signature : signatures) {
            Files.delete(signature);
        }
        if (!signatures.isEmpty()) {
            Path file = jar.getPath(JarFile.MANIFEST_NAME);
            Manifest manifest = new Manifest(new ByteArrayInputStream(Files.readAllBytes(file)));
            manifest.getEntries().clear();
            try (OutputStream out = Files.newOutputStream(file)) {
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
