package org.asobiba.reversi.study;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.asobiba.reversi.records.GameNode;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.GameTree;

/**
 * All that Study keeps for a person.
 *
 * @param current the study on the board
 * @param earlier those that it replaced, the latest first
 */
public record Notebook(Study current, List<Study> earlier, Set<Overlay> overlays) {
    /** So many earlier studies with comments are kept, and as many again that were edited in other ways. */
    public static final int MAX_EDITED = 50;

    /** And so many that were only looked at. Each kind is counted apart, so that browsing never pushes out notes. */
    public static final int MAX_UNEDITED = 10;

    /** Before the first use. */
    public static final Notebook NEW = new Notebook(Study.EMPTY, List.of(), Set.of(Overlay.VALUES, Overlay.FLIPS));

    /** Keeps its own copies. */
    public Notebook {
        earlier = List.copyOf(earlier);
        overlays = Set.copyOf(overlays);
    }

    /** With the current study changed. */
    public Notebook with(Study changed) {
        return new Notebook(changed, earlier, overlays);
    }

    /** With another study on the board. If that game has been studied before, it comes back with its notes and review. */
    public Notebook open(Study study) {
        List<Study> all = new ArrayList<>(earlier);
        all.add(0, current);
        Optional<Study> known = all.stream()
                .filter(study::equals)
                .findFirst()
                .or(() -> all.stream().filter(other -> holds(other, study)).findFirst());
        known.ifPresent(all::remove);
        return new Notebook(
                known.map(found -> found.goTo(study.at()).playedAs(study.own().isEmpty() ? found.own() : study.own()))
                        .orElse(study),
                withinLimits(all),
                overlays);
    }

    /** With an overlay turned on or off. */
    public Notebook toggle(Overlay overlay) {
        Set<Overlay> changed = new HashSet<>(overlays);
        if (!changed.remove(overlay)) {
            changed.add(overlay);
        }
        return new Notebook(current, earlier, changed);
    }

    private static List<Study> withinLimits(List<Study> studies) {
        int commented = 0;
        int edited = 0;
        int unedited = 0;
        List<Study> kept = new ArrayList<>();
        for (Study study : studies) {
            if (study.isEmpty()) {
                continue;
            }
            boolean fits = !study.edited()
                    ? unedited++ < MAX_UNEDITED
                    : hasComment(study.tree().root()) ? commented++ < MAX_EDITED : edited++ < MAX_EDITED;
            if (fits) {
                kept.add(study);
            }
        }
        return kept;
    }

    private static boolean hasComment(GameNode node) {
        return !node.comment().isEmpty() || node.branches().stream().anyMatch(branch -> hasComment(branch.node()));
    }

    /** A bare position never counts as known, or else New study would bring back the last study from the standard start. */
    private static boolean holds(Study known, Study opened) {
        GameRecord game = opened.tree().mainLine();
        return known.tree().equals(opened.tree())
                || !game.moves().isEmpty()
                        && opened.tree().equals(GameTree.of(game))
                        && known.tree().mainLine().equals(game);
    }
}
