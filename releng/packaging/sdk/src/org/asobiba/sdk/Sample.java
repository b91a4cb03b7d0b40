package org.asobiba.sdk;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;

/** One of the SDK's games, from which a new one is copied. */
record Sample(Path folder) {
    /** What Maven and Eclipse leave behind, if the sample has been built. */
    private static final Pattern BUILT =
            Pattern.compile("target|bin|bin_test|\\.polyglot\\..*|\\.tycho-.*|pom\\.tycho|\\.META-INF_.*");

    private static final Pattern BINARY = Pattern.compile(".*\\.(jar|png|jpg|wav)");

    static Sample find(Path samples, String name) throws IOException {
        try (Stream<Path> folders = Files.list(samples)) {
            List<String> known =
                    folders.map(each -> each.getFileName().toString()).sorted().toList();
            if (!known.contains(name)) {
                throw SdkTexts.refusal("no-sample", BadInput.excerpt(name), String.join(", ", known));
            }
            return new Sample(samples.resolve(name));
        }
    }

    /** Copies it under other names, into a folder that is new or holds only hidden files such as {@code .git}. */
    void copyTo(Path target, GameNames names) throws IOException {
        List<Path> files = files();
        if (isTaken(target, files)) {
            throw SdkTexts.refusal("folder-taken", target);
        }
        Renaming renaming = new Renaming(names(), names, identifiers(files));
        for (Path file : files) {
            String path = file.toString().replace('\\', '/');
            Path copy = target.resolve(renaming.path(path));
            Files.createDirectories(copy.getParent());
            if (BINARY.matcher(path).matches()) {
                Files.copy(folder.resolve(file), copy);
            } else {
                Files.writeString(copy, renaming.content(path, Files.readString(folder.resolve(file))));
            }
        }
        target.resolve("mvnw").toFile().setExecutable(true, false);
    }

    private static boolean isTaken(Path target, List<Path> files) throws IOException {
        if (!Files.isDirectory(target)) {
            return Files.exists(target);
        }
        try (Stream<Path> present = Files.list(target)) {
            return present.anyMatch(each -> !each.getFileName().toString().startsWith("."))
                    || files.stream().map(target::resolve).anyMatch(Files::exists);
        }
    }

    private GameNames names() throws IOException {
        GameProject project = new GameProject(folder);
        Path bundle = project.gameBundle();
        Attributes headers = GameProject.headers(bundle);
        String messages = "src/" + headers.getValue("Bundle-Localization");
        String id = project.gameId();
        return new GameNames(
                message(bundle.resolve(messages + ".properties"), id + ".name"),
                message(bundle.resolve(messages + "_ja.properties"), id + ".name"),
                id,
                headers.getValue("Bundle-SymbolicName").replaceFirst("\\.preferences$", ""),
                headers.getValue("Bundle-Vendor"));
    }

    private static String message(Path file, String key) throws IOException {
        try (Reader in = Files.newBufferedReader(file)) {
            Properties messages = new Properties();
            messages.load(in);
            return messages.getProperty(key);
        }
    }

    /** Its files, relative to its folder. */
    private List<Path> files() throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(Files::isRegularFile)
                    .map(folder::relativize)
                    .filter(file -> Stream.of(file.toString().split("[/\\\\]")).noneMatch(BUILT.asMatchPredicate()))
                    .toList();
        }
    }

    private Set<String> identifiers(List<Path> files) throws IOException {
        StringBuilder code = new StringBuilder();
        for (Path file : files) {
            if (file.toString().endsWith(".java")) {
                code.append(Files.readString(folder.resolve(file)));
            }
        }
        return Stream.of(code.toString().split("\\W+")).collect(Collectors.toSet());
    }
}
