package org.asobiba.product.manual;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.asobiba.product.Checkout;

/** A Markdown file. */
record Page(Path file, String text) {
    private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^ *```.*?^ *```");
    private static final Pattern CODE_SPAN = Pattern.compile("`[^`]*`");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.+)$");
    private static final Pattern TARGET = Pattern.compile("(?:]\\(|<img src=\")([^)\"\\s]+)");
    private static final Pattern SCHEME = Pattern.compile("[a-z]+:");

    /** @param anchor empty for a link to the whole file */
    record Link(Path file, String anchor) {}

    static Page read(Path file) {
        return new Page(file, Checkout.read(file));
    }

    /** Its relative links and pictures. */
    List<Link> links() {
        return TARGET.matcher(CODE_SPAN.matcher(withoutCodeBlocks()).replaceAll(""))
                .results()
                .map(match -> match.group(1))
                .filter(target -> !SCHEME.matcher(target).lookingAt())
                .map(this::resolve)
                .toList();
    }

    boolean linksTo(Path other) {
        return links().stream().anyMatch(link -> link.file().equals(other));
    }

    /** The anchors that GitHub makes of its headings. */
    Set<String> anchors() {
        Set<String> anchors = new HashSet<>();
        Map<String, Integer> uses = new HashMap<>();
        HEADING.matcher(withoutCodeBlocks()).results().forEach(heading -> {
            String anchor = heading.group(1)
                    .strip()
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
            int earlier = uses.merge(anchor, 1, Integer::sum) - 1;
            anchors.add(earlier == 0 ? anchor : anchor + "-" + earlier);
        });
        return anchors;
    }

    private Link resolve(String target) {
        String[] parts = target.split("#", 2);
        return new Link(
                parts[0].isEmpty() ? file : file.resolveSibling(parts[0]).normalize(),
                parts.length == 2 ? parts[1] : "");
    }

    private String withoutCodeBlocks() {
        return CODE_BLOCK.matcher(text).replaceAll("");
    }

    @Override
    public String toString() {
        return Checkout.ROOT.relativize(file).toString();
    }
}
