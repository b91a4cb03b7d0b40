package org.asobiba.plugins;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;

/** A game pack, read into memory once, so that a file that changes after the check cannot change what is installed. */
public final class Pack {
    private final PluginInfo info;
    private final List<PackedBundle> bundles;

    private Pack(PluginInfo info, List<PackedBundle> bundles) {
        this.info = info;
        this.bundles = bundles;
    }

    /** Reads a zipped p2 repository, and refuses one that does not hold exactly one plug-in. */
    static Pack read(Path file) {
        List<PackedBundle> bundles = new Unpacker(file)
                .bundles().stream()
                        .filter(bundle -> bundle.header("Eclipse-SourceBundle").isEmpty())
                        .toList();
        List<PackedBundle> fronts = bundles.stream()
                .filter(bundle -> !bundle.header(PluginInfo.GAMES).isEmpty())
                .toList();
        List<String> ids = bundles.stream()
                .map(bundle -> bundle.header(PluginInfo.PLUGIN))
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
        if (ids.isEmpty() || fronts.isEmpty()) {
            throw PluginTexts.refusal("pack.no-game", file.getFileName());
        }
        Set<String> names = new HashSet<>();
        for (PackedBundle bundle : bundles) {
            if (!names.add(bundle.name())) {
                throw PluginTexts.refusal("pack.bundle-twice", BadInput.excerpt(bundle.name()));
            }
        }
        if (ids.size() > 1 || fronts.size() > 1) {
            throw PluginTexts.refusal("pack.several", file.getFileName());
        }
        PluginInfo info = PluginInfo.read(ids.get(0), fronts.get(0)::header, fronts.get(0)::label);
        if (info.games().isEmpty()) {
            throw PluginTexts.refusal("pack.no-game", file.getFileName());
        }
        for (String id :
                Stream.concat(ids.stream(), info.games().keySet().stream()).toList()) {
            if (!PluginInfo.isId(id)) {
                throw PluginTexts.refusal("pack.bad-id", BadInput.excerpt(id));
            }
        }
        return new Pack(info, bundles);
    }

    public PluginInfo info() {
        return info;
    }

    List<PackedBundle> bundles() {
        return bundles;
    }
}
