package org.asobiba.product.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.product.Checkout;
import org.asobiba.product.manual.Page.Link;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static final Path README = Checkout.ROOT.resolve("README.md");
    private static final Path JAPANESE_README = Checkout.ROOT.resolve("README.ja.md");
    private static final Path DOCS = Checkout.ROOT.resolve("docs");
    private static final Path JAPANESE = DOCS.resolve("ja");
    private static final Path AUTHORS = DOCS.resolve("authors");

    /** Every other page directly in docs is for players. */
    private static final Set<String> FOR_DEVELOPERS =
            Set.of("architecture.md", "building.md", "performance.md", "simulations.md");

    private static final Pattern RELENG_PATH = Pattern.compile("releng(/[\\w.-]*\\w)+");
    private static final Pattern JAPANESE_LABELS = Pattern.compile("［([^］]+)］");

    private final List<Page> pages = Stream.concat(
                    Stream.of(README, JAPANESE_README), Checkout.filesUnder(DOCS).stream())
            .filter(ManualTest::isPage)
            .map(Page::read)
            .toList();

    @Test
    void everyLinkLeadsToAFileAndAHeading() {
        List<String> broken = new ArrayList<>();
        for (Page page : pages) {
            page.links().stream().filter(link -> !exists(link)).forEach(link -> broken.add(page + ": " + link));
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void everyPageAndPictureCanBeReachedFromTheReadme() {
        Set<Path> reached = new HashSet<>();
        Deque<Path> waiting = new ArrayDeque<>(List.of(README));
        while (!waiting.isEmpty()) {
            Path file = waiting.pop();
            if (reached.add(file) && isPage(file)) {
                Page.read(file).links().forEach(link -> waiting.add(link.file()));
            }
        }
        assertThat(Checkout.filesUnder(DOCS))
                .isNotEmpty()
                .filteredOn(file -> !reached.contains(file))
                .isEmpty();
    }

    @Test
    void everyPlayersPageAndItsJapaneseCounterpartLinkToEachOther() {
        List<String> names =
                namesIn(DOCS).filter(name -> !FOR_DEVELOPERS.contains(name)).toList();
        assertThat(namesIn(JAPANESE)).isNotEmpty().containsExactlyInAnyOrderElementsOf(names);
        names.forEach(name -> assertLinkedBothWays(DOCS.resolve(name), JAPANESE.resolve(name)));
        assertLinkedBothWays(README, JAPANESE_README);
    }

    @Test
    void everyPathInRelengExists() {
        List<String> missing = new ArrayList<>();
        for (Page page : pages) {
            RELENG_PATH
                    .matcher(page.text())
                    .results()
                    .map(MatchResult::group)
                    // What a build makes need not be there yet.
                    .map(path -> path.replaceFirst("/target(/.*)?$", ""))
                    .filter(path -> !Files.exists(Checkout.ROOT.resolve(path)))
                    .forEach(path -> missing.add(page + ": " + path));
        }
        assertThat(missing).isEmpty();
    }

    /** The SDK ships that folder alone. */
    @Test
    void theAuthorsPagesLinkOnlyToEachOther() {
        assertThat(pagesIn(AUTHORS).flatMap(page -> page.links().stream()))
                .isNotEmpty()
                .allMatch(link -> link.file().startsWith(AUTHORS));
    }

    /** The page on installing is left out, because it names the labels of Windows and macOS. */
    @Test
    void theJapanesePagesNameOnlyLabelsThatTheProductHas() {
        Set<String> labels = japaneseLabels();
        assertThat(pagesIn(JAPANESE)
                        .filter(page -> !page.file().endsWith("installing.md"))
                        .flatMap(page -> JAPANESE_LABELS.matcher(page.text()).results())
                        .flatMap(match -> Stream.of(match.group(1).split(" ▸ ")))
                        .map(ManualTest::bare))
                .isNotEmpty()
                .filteredOn(label -> !labels.contains(label))
                .isEmpty();
    }

    private static Set<String> japaneseLabels() {
        return Checkout.modules("bundles", "src").stream()
                .flatMap(bundle -> Checkout.filesUnder(bundle.resolve("src")).stream())
                .filter(file -> file.endsWith("messages_ja.properties"))
                .flatMap(file -> Checkout.read(file).lines())
                .map(line -> bare(line.substring(line.indexOf('=') + 1)))
                .collect(Collectors.toSet());
    }

    /** A label without its mnemonic and the marks at its end. */
    private static String bare(String label) {
        return label.replaceAll("\\(&.\\)|[…：]$", "");
    }

    private static void assertLinkedBothWays(Path english, Path japanese) {
        assertThat(Page.read(english)).matches(page -> page.linksTo(japanese), "links to " + japanese);
        assertThat(Page.read(japanese)).matches(page -> page.linksTo(english), "links to " + english);
    }

    private Stream<Page> pagesIn(Path folder) {
        return pages.stream().filter(page -> folder.equals(page.file().getParent()));
    }

    private Stream<String> namesIn(Path folder) {
        return pagesIn(folder).map(page -> page.file().getFileName().toString());
    }

    private static boolean exists(Link link) {
        return link.anchor().isEmpty()
                ? Files.exists(link.file())
                : isPage(link.file()) && Page.read(link.file()).anchors().contains(link.anchor());
    }

    private static boolean isPage(Path file) {
        return file.toString().endsWith(".md") && Files.isRegularFile(file);
    }
}
