package org.asobiba.concentration.view.editor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.model.deck.PairId;
import org.asobiba.concentration.pictures.DeckCheck;
import org.asobiba.concentration.pictures.DeckName;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/**
 * A deck while it is edited, with its selected rows, undo and redo. After the last pair stands one more row, which becomes
 * a pair when something is put into it. A change past a limit is a {@link BadInput}, and changes nothing.
 */
final class DeckEdits {
    static final int MAX_UNDO = 200;
    private static final Pair NEW_ROW = new Pair(new PairId("new"), CardFace.BLANK, CardFace.BLANK, "");

    private final Deque<Snapshot> past = new ArrayDeque<>();
    private final Deque<Snapshot> undone = new ArrayDeque<>();
    private PairDeck deck;
    private List<Integer> selected;

    /** The field of the last change, if that was typing. More typing there is undone together with it. */
    private Optional<Object> typingIn = Optional.empty();

    DeckEdits(PairDeck deck) {
        this.deck = deck;
        selected = List.of(0);
    }

    PairDeck deck() {
        return deck;
    }

    /** The deck to be saved: rows with nothing at all in them are left out. */
    PairDeck finished() {
        return deck.withName(DeckName.tidy(deck.name()))
                .withPairs(deck.pairs().stream().filter(pair -> !isEmpty(pair)).toList());
    }

    /** The first row that has something in it but lacks a card. */
    Optional<Integer> unfinishedRow() {
        return IntStream.range(0, size())
                .filter(row -> !pairAt(row).isComplete() && !isEmpty(pairAt(row)))
                .boxed()
                .findFirst();
    }

    int size() {
        return deck.pairs().size();
    }

    /** Rising, and never empty. */
    List<Integer> selected() {
        return selected;
    }

    /** The row whose fields are shown. */
    int row() {
        return selected.get(0);
    }

    Pair pairAt(int row) {
        return row < size() ? deck.pairs().get(row) : NEW_ROW;
    }

    /** Whether a pair is selected, and not just the row after the last. */
    boolean hasPair() {
        return row() < size();
    }

    void select(List<Integer> rows) {
        List<Integer> pairs = rows.stream()
                .filter(row -> row >= 0 && row < size())
                .distinct()
                .sorted()
                .toList();
        selected = pairs.isEmpty() ? List.of(size()) : pairs;
        typingIn = Optional.empty();
    }

    /** Takes all of another version of the deck, as one step. */
    void replaceWith(PairDeck other) {
        commit(other, List.of(0));
    }

    void rename(String name) {
        typed("name", () -> commit(deck.withName(name), selected));
    }

    void setTwoBacks(boolean different) {
        commit(deck.withTwoBacks(different), selected);
    }

    void type(PairField field, String words) {
        typed(field, () -> changeRow(pair -> field.with(pair, words)));
    }

    /** Changes the pair whose fields are shown. */
    void changeRow(UnaryOperator<Pair> change) {
        List<Pair> pairs = new ArrayList<>(deck.pairs());
        put(pairs, row(), change);
        commit(deck.withPairs(pairs), List.of(row()));
    }

    void changeSelected(UnaryOperator<Pair> change) {
        List<Pair> pairs = new ArrayList<>(deck.pairs());
        if (hasPair()) {
            selected.forEach(row -> put(pairs, row, change));
        }
        commit(deck.withPairs(pairs), selected);
    }

    /** Puts a column of cells into one field of this row and of those below, as a spreadsheet would. */
    void fillDown(PairField field, List<String> cells) {
        List<Pair> pairs = new ArrayList<>(deck.pairs());
        for (int at = 0; at < cells.size(); at++) {
            String words = cells.get(at);
            Optional<Text> problem = field.problem(words);
            if (problem.isPresent()) {
                throw new BadInput(EditorMessages.say("paste.line", at + 1, problem.get()));
            }
            if (row() + at == pairs.size()) {
                pairs.add(Pair.of(CardFace.BLANK, CardFace.BLANK));
            }
            put(pairs, row() + at, pair -> field.with(pair, words));
        }
        commit(deck.withPairs(pairs), List.of(row()));
    }

    /** Adds another deck's pairs at the end, and selects the first. An empty deck also takes its backs, and its name. */
    void append(PairDeck other) {
        List<Pair> pairs = new ArrayList<>(deck.pairs());
        Set<PairId> ids = pairs.stream().map(Pair::id).collect(Collectors.toCollection(HashSet::new));
        other.pairs().forEach(pair -> pairs.add(ids.add(pair.id()) ? pair : copyOf(pair)));
        PairDeck base = size() > 0 ? deck : other.withName(deck.name().isBlank() ? other.name() : deck.name());
        commit(base.withPairs(pairs), List.of(size()));
    }

    void insert() {
        List<Pair> pairs = new ArrayList<>(deck.pairs());
        pairs.add(row(), Pair.of(CardFace.BLANK, CardFace.BLANK));
        commit(deck.withPairs(pairs), List.of(row()));
    }

    /** Puts copies of the selected pairs after the last of them, and selects the copies. */
    void duplicate() {
        if (hasPair()) {
            List<Pair> pairs = new ArrayList<>(deck.pairs());
            int after = selected.get(selected.size() - 1) + 1;
            pairs.addAll(
                    after, selected.stream().map(row -> copyOf(pairAt(row))).toList());
            commit(
                    deck.withPairs(pairs),
                    IntStream.range(after, after + selected.size()).boxed().toList());
        }
    }

    void remove() {
        Set<Integer> gone = Set.copyOf(selected);
        List<Pair> pairs = IntStream.range(0, size())
                .filter(row -> !gone.contains(row))
                .mapToObj(this::pairAt)
                .toList();
        commit(deck.withPairs(pairs), List.of(Math.min(row(), pairs.size() - 1)));
    }

    /** Gathers the selected pairs in one run, which starts so many rows from the first of them, as far as there is room. */
    void move(int rows) {
        if (hasPair()) {
            List<Pair> moving = selected.stream().map(this::pairAt).toList();
            Set<Integer> from = Set.copyOf(selected);
            List<Pair> pairs = IntStream.range(0, size())
                    .filter(row -> !from.contains(row))
                    .mapToObj(this::pairAt)
                    .collect(Collectors.toCollection(ArrayList::new));
            int to = Math.max(0, Math.min(pairs.size(), row() + rows));
            pairs.addAll(to, moving);
            commit(
                    deck.withPairs(pairs),
                    IntStream.range(to, to + moving.size()).boxed().toList());
        }
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void undo() {
        step(past, undone);
    }

    void redo() {
        step(undone, past);
    }

    private void step(Deque<Snapshot> from, Deque<Snapshot> to) {
        if (!from.isEmpty()) {
            Snapshot other = from.pop();
            to.push(new Snapshot(deck, other.selected()));
            deck = other.deck();
            select(other.selected());
        }
    }

    private void typed(Object field, Runnable change) {
        boolean continued = typingIn.equals(Optional.of(field));
        PairDeck before = deck;
        change.run();
        if (!deck.equals(before)) {
            if (continued) {
                past.pop();
            }
            typingIn = Optional.of(field);
        }
    }

    private void commit(PairDeck changed, List<Integer> rows) {
        if (changed.equals(deck)) {
            return;
        }
        Optional<Text> problem = DeckCheck.pastLimit(changed);
        if (problem.isPresent()) {
            throw new BadInput(problem.get());
        }
        if (past.size() > MAX_UNDO) {
            past.removeLast();
        }
        past.push(new Snapshot(deck, selected));
        undone.clear();
        deck = changed;
        select(rows);
    }

    private static void put(List<Pair> pairs, int row, UnaryOperator<Pair> change) {
        if (row < pairs.size()) {
            pairs.set(row, change.apply(pairs.get(row)));
        } else {
            Pair added = change.apply(Pair.of(CardFace.BLANK, CardFace.BLANK));
            if (!isEmpty(added)) {
                pairs.add(added);
            }
        }
    }

    private static Pair copyOf(Pair pair) {
        return Pair.of(pair.first(), pair.second()).withNote(pair.note());
    }

    private static boolean isEmpty(Pair pair) {
        return pair.note().isEmpty() && pair.faces().allMatch(CardFace.BLANK::equals);
    }

    private record Snapshot(PairDeck deck, List<Integer> selected) {}
}
