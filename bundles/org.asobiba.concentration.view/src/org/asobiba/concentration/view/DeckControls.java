package org.asobiba.concentration.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.concentration.preferences.DisplayOptions;
import org.asobiba.concentration.view.editor.DeckDialogs;
import org.asobiba.ui.Board;
import org.asobiba.ui.Table;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The ways from a board to its decks: two buttons in the side panel, and files that are dropped on it. */
record DeckControls(Table<Pick, PublicState> table, DisplayOptions display) {
    <E> Board<Pick, PublicState, E> addTo(Board<Pick, PublicState, E> board) {
        // Opened during the drop, the dialog would freeze the file manager.
        board.onFiles(files -> later(() -> playWith(DeckDialogs.open(table.shell(), files))));
        // The buttons lead to files and to figures. For a small child, an adult gets to the decks through Preferences.
        return table.isForSmallChild() ? board : board.withExtras(this::createButtons);
    }

    private Runnable createButtons(Composite extras) {
        // The listener goes on a composite of our own, because the given one outlives this game.
        extras.setLayout(new FillLayout());
        Composite parent = new Composite(extras, SWT.NONE);
        DeckChoice deck = display.choice(table.options());
        List<Button> buttons = new ArrayList<>();
        buttons.add(Widgets.button(
                parent,
                ViewMessages.say("decks.button"),
                () -> later(() -> playWith(DeckDialogs.choose(table.shell(), deck)))));
        if (deck instanceof DeckChoice.BuiltIn || deck instanceof DeckChoice.Own) {
            buttons.add(
                    Widgets.button(parent, ViewMessages.say("known.button"), () -> later(() -> showKnowledge(deck))));
        }
        parent.addListener(SWT.Resize, event -> place(buttons, parent));
        return () -> {};
    }

    /** At the foot: one above the other, or side by side if the room is low. Each is shown whole or not at all. */
    private static void place(List<Button> buttons, Composite parent) {
        Point room = parent.getSize();
        int gap = Widgets.ems(parent, 0.3);
        int least = buttons.get(0).computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
        int rows = room.y >= buttons.size() * (least + gap) ? buttons.size() : 1;
        int columns = buttons.size() / rows;
        int height = Math.max(least, Math.min(Widgets.ems(parent, 2.75), room.y / rows - gap));
        int width = (room.x + gap) / columns - gap;
        for (int index = 0; index < buttons.size(); index++) {
            buttons.get(index)
                    .setBounds(
                            index % columns * (width + gap),
                            room.y - height - index / columns * (height + gap),
                            width,
                            height);
            buttons.get(index).setVisible(room.y >= least);
        }
    }

    private void showKnowledge(DeckChoice deck) {
        PlayerNames names = new PlayerNames(table, display.names());
        List<KnowledgeDialog.Learner> learners = IntStream.range(0, names.count())
                .boxed()
                .flatMap(seat ->
                        table
                                .record(seat)
                                .map(record -> new KnowledgeDialog.Learner(names.name(seat), record))
                                .stream())
                .toList();
        if (learners.isEmpty()) {
            Sheet.tell(table.shell(), ViewMessages.say("known.title", deck.name()), ViewMessages.say("known.guests"));
            return;
        }
        table.background()
                .start(
                        task -> deck instanceof DeckChoice.BuiltIn builtIn
                                ? builtIn.pairs()
                                : DeckStore.shared()
                                        .load(((DeckChoice.Own) deck).storedName())
                                        .pairs(),
                        pairs -> {
                            if (new KnowledgeDialog(table.shell(), deck.name(), pairs, learners).open() == Window.OK) {
                                table.startWith(DisplayOptions.PRACTICE, true);
                            }
                        },
                        table::notice);
    }

    private void playWith(Optional<DeckChoice> chosen) {
        if (chosen.isPresent()) {
            table.startWith(new DeckChooser(display).valuesFor(chosen, table.options()));
        }
    }

    /** Runs an action after the present event, unless the board has gone by then. */
    private void later(Runnable action) {
        table.background().start(task -> action, Runnable::run, table::notice);
    }
}
