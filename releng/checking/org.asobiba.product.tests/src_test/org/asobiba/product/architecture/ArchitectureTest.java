package org.asobiba.product.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.product.Checkout;
import org.junit.jupiter.api.Test;

/** Holds the direction of the arrows between bundles, and what every bundle must declare. */
class ArchitectureTest {
    /** The platform bundles that each platform bundle may use. */
    private static final Map<String, Set<String>> PLATFORM_ARROWS = Map.of(
            "launcher",
            Set.of(),
            "core",
            Set.of(),
            "testkit",
            Set.of("core", "ui"),
            "storage",
            Set.of("core"),
            "session",
            Set.of("core", "storage"),
            "ui",
            Set.of("core", "storage", "session"),
            "cli",
            Set.of("core", "storage"),
            "plugins",
            Set.of("core", "storage", "cli"),
            "app",
            Set.of("core", "storage", "cli", "plugins", "session", "ui"));

    /** A plug-in's bundles, lowest first. Each may use those before it. */
    private static final List<String> PLUGIN_LAYERS =
            List.of("model", "pictures", "records", "engine", "study", "school", "preferences", "cli", "view");

    private static final Set<String> ROLES_WITH_WIDGETS = Set.of("ui", "app", "testkit", "view");

    @Test
    void theSourcesAreReallyRead() {
        assertThat(SourceBundle.ALL).anyMatch(bundle -> bundle.references().contains("java.util.List"));
        String java = """
                import a.b; // org.eclipse.ui.Commented
                String url = "http://org.example.Quoted"; char quote = '"'; new java.net.Socket(); /* "org.x.Y" */
                """;
        assertThat(SourceBundle.qualifiedNames(SourceBundle.withoutComments(java)))
                .containsExactly("java.net.Socket");
    }

    @Test
    void everyBundleHasAKnownPlace() {
        assertNone(bundle -> Stream.of("is in no layer")
                .filter(fault -> !(bundle.plugin().isPresent() ? PLUGIN_LAYERS : PLATFORM_ARROWS.keySet())
                        .contains(bundle.role())));
    }

    @Test
    void everyArrowPointsDownwards() {
        assertNone(bundle -> bundle.dependencies().stream().filter(used -> !mayUse(bundle, used)));
    }

    @Test
    void theCoreNeedsOnlyTheJdkAndTheLibraryForEncodings() {
        assertNone(
                bundle -> bundle.references().stream()
                        .filter(name -> bundle.role().equals("core"))
                        .filter(
                                name -> !name.matches(
                                        "(java|org\\.asobiba\\.core|org\\.mozilla\\.universalchardet|org\\.eclipse\\.jdt\\.annotation)\\b.*")));
    }

    @Test
    void thePackagesOfTheApplicationFormNoCircle() {
        Pattern used = Pattern.compile("(?m)^import (?:static )?(org\\.asobiba\\.app(?:\\.[a-z]+)*)\\.[A-Z]");
        Path sources = Checkout.ROOT.resolve("bundles/org.asobiba.app/src");
        Map<String, Set<String>> uses = new HashMap<>();
        for (Path file : Checkout.filesUnder(sources)) {
            if (file.toString().endsWith(".java")) {
                String user = sources.relativize(file.getParent()).toString().replaceAll("[/\\\\]", ".");
                used.matcher(Checkout.read(file))
                        .results()
                        .map(found -> found.group(1))
                        .filter(other -> !other.equals(user))
                        .forEach(other -> uses.computeIfAbsent(user, key -> new HashSet<>())
                                .add(other));
            }
        }
        assertThat(uses).isNotEmpty();
        // Take away the packages that use none of those that are left. Only a circle remains.
        for (int round = uses.size(); round > 0; round--) {
            Set<String> left = Set.copyOf(uses.keySet());
            uses.values().removeIf(others -> Collections.disjoint(others, left));
        }
        assertThat(uses).isEmpty();
    }

    @Test
    void onlyTheToolkitTheApplicationAndViewsUseSwt() {
        assertNoReference(
                bundle -> !ROLES_WITH_WIDGETS.contains(bundle.role()), "org\\.eclipse\\.(swt|jface|e4\\.ui)\\b.*");
    }

    @Test
    void nothingUsesTheOldWorkbench() {
        assertNoReference(bundle -> true, "org\\.eclipse\\.ui\\b.*");
    }

    @Test
    void nothingUsesAwtWidgets() {
        String widgets = "Button|Canvas|Checkbox|Choice|Component|Container|Desktop|Dialog|EventQueue|FileDialog|Frame"
                + "|Label|List|Menu\\w*|Panel|Robot|Scroll\\w+|SystemTray|Text\\w+|Toolkit|Window";
        assertNoReference(
                bundle -> true,
                "(javax\\.swing|java\\.awt\\.event|org\\.eclipse\\.swt\\.awt)\\b.*|java\\.awt\\.(" + widgets + ")");
    }

    @Test
    void nothingUsesTheNetwork() {
        // These name a bundle's resource, or the local socket on which a second launch reaches the open window.
        String local = "UR[IL]|URISyntaxException|MalformedURLException|UnixDomainSocketAddress|StandardProtocolFamily";
        assertNoReference(
                bundle -> true,
                "java\\.net\\.(?!(" + local + ")$).*|(javax\\.net|java\\.rmi|org\\.eclipse\\.swt\\.browser)\\b.*"
                        + "|java\\.nio\\.channels\\.(Datagram|Asynchronous\\w*Socket)Channel");
    }

    @Test
    void noGameIsNamedOutsideItsOwnPlugin() {
        assertNone(bundle -> {
            List<String> lines = wordsOf(bundle).lines().toList();
            return SourceBundle.ALL.stream()
                    .filter(other ->
                            other.plugin().isPresent() && !other.plugin().equals(bundle.plugin()))
                    .flatMap(other -> Stream.concat(other.plugin().stream(), other.clauses("Asobiba-Games").stream()))
                    .distinct()
                    .map(name -> Pattern.compile(name, Pattern.LITERAL | Pattern.CASE_INSENSITIVE))
                    .flatMap(name -> lines.stream().filter(name.asPredicate()).map(String::strip));
        });
    }

    @Test
    void aGamesBundlesNameTheirPluginAndWaitToBeStarted() {
        for (SourceBundle bundle : SourceBundle.ALL) {
            assertThat(bundle.clauses("Asobiba-Plugin"))
                    .as("Asobiba-Plugin of %s", bundle)
                    .isEqualTo(bundle.plugin().stream().toList());
        }
        assertNone(bundle -> bundle.clauses("Bundle-ActivationPolicy").stream()
                .filter(policy -> bundle.plugin().isPresent()));
    }

    @Test
    void everyExportedPackageHasAVersion() {
        assertNone(bundle ->
                bundle.clauses("Export-Package").stream().filter(export -> !export.matches(".*;\\s*version=.*")));
    }

    @Test
    void everyPackageIsNonNullByDefault() {
        assertNone(bundle -> bundle.files().stream()
                .filter(file -> file.toString().endsWith(".java"))
                .map(file -> file.resolveSibling("package-info.java"))
                .distinct()
                .filter(info ->
                        !Files.exists(info) || !Checkout.read(info).matches("(?s).*@[\\w.]*NonNullByDefault\\s.*"))
                .map(bundle.folder()::relativize));
    }

    @Test
    void everyBundleButTheTestKitIsInAFeatureOfTheProduct() {
        String product = Checkout.read(Checkout.ROOT.resolve("releng/org.asobiba.product/asobiba.product"));
        assertNone(bundle -> {
            String feature =
                    SourceBundle.PREFIX + bundle.plugin().map(id -> id + ".").orElse("") + "feature";
            Path list = Checkout.ROOT.resolve("features").resolve(feature).resolve("feature.xml");
            boolean shipped =
                    product.contains('"' + feature + '"') && Checkout.read(list).contains('"' + bundle.id() + '"');
            return shipped == bundle.role().equals("testkit") ? Stream.of(feature) : Stream.empty();
        });
    }

    private static boolean mayUse(SourceBundle user, SourceBundle used) {
        if (user.plugin().isEmpty()) {
            return used.plugin().isEmpty()
                    && PLATFORM_ARROWS.getOrDefault(user.role(), Set.of()).contains(used.role());
        }
        if (used.plugin().isPresent()) {
            return used.plugin().equals(user.plugin())
                    && PLUGIN_LAYERS.indexOf(used.role()) < PLUGIN_LAYERS.indexOf(user.role());
        }
        return switch (used.role()) {
            case "core" -> true;
            case "ui" -> user.role().equals("view");
            case "cli" -> user.role().equals("cli");
            default -> false;
        };
    }

    /** The code, and the text files that ship with it. */
    private static String wordsOf(SourceBundle bundle) {
        return bundle.files().stream()
                .filter(file -> file.toString().matches(".*\\.(properties|xml|e4xmi|MF)"))
                .map(Checkout::read)
                .reduce(bundle.code(), String::concat);
    }

    private static void assertNoReference(Predicate<SourceBundle> scope, String forbidden) {
        assertNone(
                bundle -> bundle.references().stream().filter(name -> scope.test(bundle) && name.matches(forbidden)));
    }

    private static void assertNone(Function<SourceBundle, Stream<?>> faults) {
        assertThat(SourceBundle.ALL.stream()
                        .flatMap(bundle -> faults.apply(bundle).map(fault -> bundle + ": " + fault)))
                .isEmpty();
    }
}
