package org.asobiba.product.architecture;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.product.Checkout;

/**
 * One of our bundles as it lies in the source tree.
 *
 * @param code its Java sources, without comments
 */
public record SourceBundle(Path folder, Attributes manifest, String code) {
    static final String PREFIX = "org.asobiba.";

    private static final Pattern CLAUSE = Pattern.compile("(?:[^,\"]++|\"[^\"]*+\")++");
    private static final Pattern QUALIFIED_NAME =
            Pattern.compile("(?<![\\w.])(?:org|com|javax?)(?:\\.[a-z][a-z0-9]*+)++(?:\\.[A-Z]\\w*+)?");
    private static final Pattern LITERAL =
            Pattern.compile("\"\"\".*?\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)++'", Pattern.DOTALL);
    private static final Pattern LITERAL_OR_COMMENT =
            Pattern.compile("(" + LITERAL + ")|//[^\\n]*+|/\\*.*?\\*/", Pattern.DOTALL);

    /** Every bundle but the window tests, which may use anything. */
    public static final List<SourceBundle> ALL = Checkout.modules("bundles", "META-INF/MANIFEST.MF").stream()
            .filter(folder -> !folder.toString().endsWith(".tests"))
            .map(SourceBundle::read)
            .toList();

    static String withoutComments(String java) {
        return LITERAL_OR_COMMENT.matcher(java).replaceAll("$1");
    }

    /** The packages and classes that code names. A string does not count: it makes no dependency. */
    static Stream<String> qualifiedNames(String code) {
        return QUALIFIED_NAME
                .matcher(LITERAL.matcher(code).replaceAll(""))
                .results()
                .map(MatchResult::group);
    }

    String id() {
        return folder.getFileName().toString();
    }

    /** The last word of the id, such as {@code core} or {@code model}. */
    String role() {
        return id().substring(id().lastIndexOf('.') + 1);
    }

    /** The G of {@code org.asobiba.G.model}; empty for a bundle of the platform. */
    Optional<String> plugin() {
        String[] words = id().substring(PREFIX.length()).split("\\.");
        return words.length > 1 ? Optional.of(words[0]) : Optional.empty();
    }

    public List<String> clauses(String header) {
        String value = Objects.requireNonNullElse(manifest.getValue(header), "");
        return CLAUSE.matcher(value)
                .results()
                .map(clause -> clause.group().strip())
                .toList();
    }

    /** The bundles, packages and classes that the manifest or the code depends on. */
    Set<String> references() {
        Stream<String> declared = Stream.of("Import-Package", "Require-Bundle", "DynamicImport-Package")
                .flatMap(header -> clauses(header).stream())
                .map(clause -> clause.split(";")[0]);
        return Stream.concat(declared, qualifiedNames(code)).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Our other bundles that this one depends on. */
    List<SourceBundle> dependencies() {
        Set<String> references = references();
        return ALL.stream()
                .filter(other -> !other.id().equals(id()))
                .filter(other -> references.stream().anyMatch(name -> (name + ".").startsWith(other.id() + ".")))
                .toList();
    }

    /** The files that go into the bundle. */
    List<Path> files() {
        return Checkout.filesUnder(folder).stream()
                .filter(file -> !folder.relativize(file).getName(0).toString().matches("target|bin|src_test|\\..*"))
                .toList();
    }

    @Override
    public String toString() {
        return id();
    }

    private static SourceBundle read(Path folder) {
        String code = Checkout.filesUnder(folder.resolve("src")).stream()
                .filter(file -> file.toString().endsWith(".java"))
                .map(file -> withoutComments(Checkout.read(file)))
                .collect(Collectors.joining());
        try (InputStream manifest = Files.newInputStream(folder.resolve("META-INF/MANIFEST.MF"))) {
            return new SourceBundle(folder, new Manifest(manifest).getMainAttributes(), code);
        } catch (IOException failure) {
            throw new UncheckedIOException(folder.toString(), failure);
        }
    }
}
