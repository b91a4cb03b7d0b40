package org.asobiba.reversi.view.records;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.text.Messages;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.RecordWriter;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.dnd.TextTransfer;

/** Copies the game on the board as a transcript, or writes it as PGN, SGF or GGF. */
public record RecordExporter(RecordSite site, Supplier<GameTree> game) {
    private static final Messages MESSAGES = Messages.beside(RecordExporter.class);

    /** The ways to take the game elsewhere, for a menu. */
    public List<Widgets.Choice> choices() {
        return List.of(
                new Widgets.Choice(MESSAGES.text("copy"), false, this::copy),
                new Widgets.Choice(MESSAGES.text("export", "PGN"), false, () -> export("pgn", RecordWriter::pgn)),
                new Widgets.Choice(MESSAGES.text("export", "SGF"), false, () -> export("sgf", RecordWriter::sgf)),
                new Widgets.Choice(
                        MESSAGES.text("export", "GGF"),
                        false,
                        () -> export("ggf", tree -> RecordWriter.ggf(tree.mainLine()))));
    }

    /** Puts the transcript on the clipboard. */
    public void copy() {
        site.copy(RecordWriter.transcript(game.get().mainLine()), TextTransfer.getInstance(), MESSAGES.text("copied"));
    }

    private void export(String extension, Function<GameTree, String> format) {
        site.save(MESSAGES.text("export.title"), extension, AtomicFiles.Content.of(format.apply(game.get())));
    }
}
