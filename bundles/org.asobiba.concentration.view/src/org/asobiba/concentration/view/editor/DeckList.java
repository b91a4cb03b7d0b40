package org.asobiba.concentration.view.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.core.Background;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** All decks, each with one of its cards beside its name, for a child who cannot read yet. */
final class DeckList {

    private final Table table;
    private final CellPainter cells;
    private final DeckLibrary library;
    private final Thumbnails thumbnails;
    private final Background background;
    private final Map<DeckEntry, CardFace> samples = new HashMap<>();
    private List<DeckEntry> entries = List.of();

    DeckList(Composite parent, DeckLibrary library, Thumbnails thumbnails) {
        this.library = library;
        this.thumbnails = thumbnails;
        table = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER | SWT.V_SCROLL | SWT.NO_SCROLL);
        background = Widgets.background(table);
        cells = new CellPainter(table, this::paint);
        TableColumn column = new TableColumn(table, SWT.LEFT);
        table.addListener(SWT.Resize, event -> column.setWidth(table.getClientArea().width));
        Widgets.name(table, () -> EditorMessages.say("decks.title"));
        thumbnails.showIn(table);
    }

    Table control() {
        return table;
    }

    List<DeckEntry> entries() {
        return entries;
    }

    Optional<DeckEntry> selected() {
        return table.getSelectionIndex() < 0 ? Optional.empty() : Optional.of(entries.get(table.getSelectionIndex()));
    }

    /** Selects the wanted deck, or else the first. */
    void show(List<DeckEntry> all, Optional<DeckChoice> wanted) {
        entries = all;
        samples.clear();
        table.removeAll();
        for (DeckEntry entry : all) {
            TableItem item = new TableItem(table, SWT.NONE);
            item.setText(entry.label().get());
            item.setData(entry);
        }
        int index = IntStream.range(0, all.size())
                .filter(at -> wanted.filter(all.get(at)::is).isPresent())
                .findFirst()
                .orElse(0);
        table.setSelection(index);
        table.setTopIndex(Math.max(0, index - 3));
        table.setFocus();
    }

    private void paint(Event cell) {
        if (cell.item.getData() instanceof DeckEntry entry) {
            cells.paint(cell, Optional.of(sampleOf(entry)), entry.label().get());
        }
    }

    /** A deck is read when its row is first painted. */
    private Face sampleOf(DeckEntry entry) {
        List<Face> classic = entry.choice().map(DeckLibrary::classicFaces).orElse(List.of());
        if (!classic.isEmpty()) {
            return classic.get(Math.min(1, classic.size() - 1));
        }
        if (!samples.containsKey(entry)) {
            samples.put(entry, CardFace.BLANK);
            background.start(
                    task -> library.read(entry.choice(), entry.draft()).deck().pairs().stream()
                            .findFirst()
                            .map(Pair::first)
                            .orElse(CardFace.BLANK),
                    sample -> {
                        samples.put(entry, sample);
                        table.redraw();
                    },
                    // Selecting the deck tells what is wrong with it.
                    reason -> {});
        }
        return thumbnails.face(samples.getOrDefault(entry, CardFace.BLANK));
    }
}
