package org.asobiba.plugins;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;

/** A game pack, read into memory: what is installed is what was checked and shown, whatever becomes of the file. */
public final class Pack {
    private final Nameplate nameplate;
    private final List<PackedBundle> bundles;

    private Pack(Nameplate nameplate, List<PackedBundle> bundles) {
        this.nameplate = nameplate;
        this.bundles = bundles;
    }

    /** Reads a zipped p2 repository, and refuses one that does not hold exactly one plug-in. */
    static Pack read(Path file) {
        List<PackedBundle> bundles = new Unpacker(file)
                .bundles().stream()
                        .filter(bundle -> bundle.header("Eclipse-SourceBundle").isEmpty())
                        .toList();
        List<PackedBundle> fronts = bundles.stream()
                .filter(bundle -> !bundle.header(Nameplate.GAMES).isEmpty())
                .toList();
        List<String> ids = bundles.stream()
                .map(bundle -> bundle.header(Nameplate.PLUGIN))
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
        if (ids.isEmpty() || fronts.isEmpty()) {
            throw Say.refusal("pack.no-game", file.getFileName());
        }
        Set<String> names = new HashSet<>();
        for (PackedBundle bundle : bundles) {
            if (!names.add(bundle.name())) {
                throw Say.refusal("pack.bundle-twice", BadInput.excerpt(bundle.name()));
            }
        }
        if (ids.size() > 1 || fronts.size() > 1) {
            throw Say.refusal("pack.several", file.getFileName());
        }
        Nameplate nameplate = Nameplate.read(ids.get(0), fronts.get(0)::header, fronts.get(0)::label);
        if (nameplate.games().isEmpty()) {
            throw Say.refusal("pack.no-game", file.getFileName());
        }
        for (String id :
                Stream.concat(ids.stream(), nameplate.games().keySet().stream()).toList()) {
            if (!Nameplate.isId(id)) {
                throw Say.refusal("pack.bad-id", BadInput.excerpt(id));
            }
        }
        return new Pack(nameplate, bundles);
    }

    public Nameplate nameplate() {
        return nameplate;
    }

    List<PackedBundle> bundles() {
        return bundles;
    }
}
