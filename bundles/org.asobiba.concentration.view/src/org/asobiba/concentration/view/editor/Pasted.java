package org.asobiba.concentration.view.editor;

import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckImport;
import org.asobiba.concentration.pictures.lists.ListChoices;
import org.asobiba.concentration.pictures.lists.PairList;
import org.asobiba.concentration.pictures.lists.Separator;

/** What pasted text is taken for. */
sealed interface Pasted {
    /** Whether text is more than one cell. A spreadsheet ends even a single cell with a line break. */
    static boolean isCells(String text) {
        return text.strip().lines().count() > 1 || text.strip().contains("\t");
    }

    /**
     * Reads pasted text, which may be long: keep off the UI thread.
     *
     * @param field where the cursor is, unless it is in none
     * @param row the pair whose fields are shown
     */
    static Pasted of(String text, Optional<PairField> field, Pair row) {
        DeckImport read = DeckImport.ofList(text, ListChoices.NONE, "");
        PairList list = read.list().orElseThrow();
        boolean begun = row.faces().anyMatch(face -> !face.isBlank());
        // Beside cards that are there already, lines with commas are sentences and not pairs.
        if (field.isPresent()
                && !text.contains("\t")
                && (begun || list.pairs().stream().allMatch(Pair::isTwins))) {
            return new Column(field.get(), text.stripTrailing().lines().toList());
        }
        boolean plain = list.separator() == Separator.TAB
                && !list.header()
                && list.title().isEmpty()
                && read.passedOver().isEmpty()
                && text.lines().allMatch(line -> line.strip().split("\t").length <= 2);
        return plain && read.problem().isEmpty() ? new Pairs(read.deck()) : new Doubtful(read);
    }

    /** One column, for a field of this row and of those below. An empty line keeps its row. */
    record Column(PairField field, List<String> cells) implements Pasted {}

    /** Two columns in which every row is a pair. They are added at once. */
    record Pairs(PairDeck deck) implements Pasted {}

    /** Something had to be guessed or left out, so it is shown first. */
    record Doubtful(DeckImport read) implements Pasted {}
}
