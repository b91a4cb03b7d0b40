package org.asobiba.plugins;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;
import org.eclipse.osgi.container.ModuleRevisionBuilder.GenericInfo;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.Filter;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.Version;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.resource.Namespace;

/** Finds out, from manifests alone, whether a pack can be installed beside the present bundles and games. */
final class PackCompatibility {
    private static final String JAVA = "osgi.ee";
    private static final Pattern MIN_VERSION = Pattern.compile("\\((?:bundle-)?version>?=([^)]+)\\)");

    private final List<Bundle> neighbours;
    private final List<PluginInfo> plugins;

    /** The arguments are every installed bundle and plug-in, except those that the pack would replace. */
    PackCompatibility(List<Bundle> neighbours, List<PluginInfo> plugins) {
        this.neighbours = neighbours;
        this.plugins = plugins;
    }

    /** Refuses a pack that clashes with something, or needs something that is not there. */
    void check(Pack pack) {
        plugins.forEach(other -> checkIds(pack.info(), other));
        List<Offer> offers = new ArrayList<>();
        for (Bundle bundle : neighbours) {
            Optional.ofNullable(bundle.adapt(BundleRevision.class)).stream()
                    .flatMap(revision -> revision.getDeclaredCapabilities(null).stream())
                    .forEach(offer -> offers.add(new Offer(offer.getNamespace(), offer.getAttributes())));
        }
        pack.bundles().forEach(bundle -> checkNames(bundle, offers));
        pack.bundles().stream()
                .flatMap(bundle -> bundle.revision().getCapabilities().stream())
                .forEach(offer -> offers.add(new Offer(offer.getNamespace(), offer.getAttributes())));
        pack.bundles().stream()
                .flatMap(bundle -> bundle.revision().getRequirements().stream())
                .filter(PackCompatibility::isMandatory)
                .forEach(need -> checkNeed(need, offers));
    }

    private static void checkIds(PluginInfo pack, PluginInfo other) {
        for (String game : pack.games().keySet()) {
            if (other.games().containsKey(game)) {
                throw PluginTexts.refusal("clash.game", game, other.name());
            }
        }
        if (pack.id().equals(other.id())) {
            throw PluginTexts.refusal("clash.plugin", pack.id(), other.name());
        }
    }

    /** A bundle may not take the name or a package of one that is there, nor join it as a fragment. */
    private static void checkNames(PackedBundle bundle, List<Offer> offers) {
        String host = bundle.header(Constants.FRAGMENT_HOST).split(";", -1)[0].strip();
        for (String name : List.of(bundle.name(), host)) {
            if (isOffered(offers, "osgi.identity", name) || isOffered(offers, BundleRevision.HOST_NAMESPACE, name)) {
                throw PluginTexts.refusal("clash.bundle", name);
            }
        }
        for (GenericInfo export : bundle.revision().getCapabilities()) {
            if (export.getAttributes().get(BundleRevision.PACKAGE_NAMESPACE) instanceof String name
                    && isOffered(offers, BundleRevision.PACKAGE_NAMESPACE, name)) {
                throw PluginTexts.refusal("clash.package", name);
            }
        }
    }

    private static boolean isOffered(List<Offer> offers, String namespace, String name) {
        return offers.stream().anyMatch(offer -> offer.isNamed(namespace, name));
    }

    private static boolean isMandatory(GenericInfo need) {
        Map<String, String> directives = need.getDirectives();
        return Namespace.RESOLUTION_MANDATORY.equals(
                        directives.getOrDefault(Namespace.REQUIREMENT_RESOLUTION_DIRECTIVE, "mandatory"))
                && Namespace.EFFECTIVE_RESOLVE.equals(
                        directives.getOrDefault(Namespace.REQUIREMENT_EFFECTIVE_DIRECTIVE, "resolve"));
    }

    private static void checkNeed(GenericInfo need, List<Offer> offers) {
        String namespace = need.getNamespace();
        String filter = need.getDirectives().getOrDefault(Namespace.REQUIREMENT_FILTER_DIRECTIVE, "(|(a=*)(!(a=*)))");
        Filter test = parse(filter);
        if (offers.stream()
                .anyMatch(offer -> offer.namespace().equals(namespace) && test.matches(offer.attributes()))) {
            return;
        }
        String name = found(Pattern.compile("\\(" + Pattern.quote(namespace) + "=([^)]+)\\)"), filter)
                .orElse(namespace);
        Optional<String> wanted = found(MIN_VERSION, filter);
        Optional<Version> present = offers.stream()
                .filter(offer -> offer.isNamed(namespace, name))
                .flatMap(Offer::version)
                .max(Comparator.naturalOrder());
        if (JAVA.equals(namespace) && wanted.isPresent()) {
            throw PluginTexts.refusal(
                    "needs.java", wanted.get(), Runtime.version().feature());
        }
        if (wanted.isEmpty() || present.isEmpty()) {
            throw PluginTexts.refusal("needs.missing", BadInput.excerpt(name));
        }
        boolean newer = isNewer(wanted.get(), present.get());
        throw PluginTexts.refusal(newer ? "needs.newer" : "needs.older", name, wanted.get(), present.get());
    }

    private static boolean isNewer(String wanted, Version present) {
        try {
            return Version.parseVersion(wanted).compareTo(present) > 0;
        } catch (IllegalArgumentException notAVersion) {
            return false;
        }
    }

    private static Filter parse(String filter) {
        try {
            return FrameworkUtil.createFilter(filter);
        } catch (InvalidSyntaxException e) {
            throw PluginTexts.refusal("needs.missing", BadInput.excerpt(filter));
        }
    }

    private static Optional<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(result -> result.group(1)).findFirst();
    }

    private record Offer(String namespace, Map<String, Object> attributes) {
        boolean isNamed(String kind, String name) {
            Object names = attributes.get(kind);
            return namespace.equals(kind) && (name.equals(names) || names instanceof List<?> all && all.contains(name));
        }

        Stream<Version> version() {
            return Stream.of(Constants.VERSION_ATTRIBUTE, Constants.BUNDLE_VERSION_ATTRIBUTE)
                    .map(attributes::get)
                    .filter(Version.class::isInstance)
                    .map(Version.class::cast)
                    .limit(1);
        }
    }
}
