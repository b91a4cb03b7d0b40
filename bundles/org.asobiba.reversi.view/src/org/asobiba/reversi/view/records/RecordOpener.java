package org.asobiba.reversi.view.records;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.Background;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.RecordEntry;
import org.asobiba.reversi.records.RecordFile;
import org.asobiba.reversi.records.RecordReader;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.FileDialog;

/** Reads a record from a file or the clipboard, and has the player choose where it holds many games. */
public final class RecordOpener {
    private static final Messages MESSAGES = Messages.beside(RecordOpener.class);

    private final RecordSite site;
    private final OpenedRecords opened;
    private final Consumer<GameTree> show;
    private Optional<Background.Task> reading = Optional.empty();

    /** An opener that hands on the chosen game. */
    public RecordOpener(RecordSite site, OpenedRecords opened, Consumer<GameTree> show) {
        this.site = site;
        this.opened = opened;
        this.show = show;
    }

    /** Whether a file is a record, or is named like one and so deserves to hear why it is not. JSON may be any game's. This blocks. */
    public static boolean recognises(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        try {
            return !name.endsWith(".json")
                            && RecordReader.EXTENSIONS.stream().anyMatch(extension -> name.endsWith("." + extension))
                    || !RecordReader.read(file).games().isEmpty();
        } catch (BadInput notARecord) {
            return false;
        }
    }

    /** The ways to open a record, for a menu. */
    public List<Widgets.Choice> choices() {
        List<Widgets.Choice> choices = new ArrayList<>();
        choices.add(new Widgets.Choice(MESSAGES.text("open"), false, this::browse));
        choices.add(new Widgets.Choice(MESSAGES.text("paste"), false, this::paste));
        opened.latest()
                .ifPresent(last -> choices.add(
                        new Widgets.Choice(MESSAGES.text("another", last.source()), false, () -> choose(last))));
        return choices;
    }

    /** Opens the first of the files that were dropped. */
    public void open(List<Path> files) {
        files.stream()
                .findFirst()
                .ifPresent(file -> read(Text.of(String.valueOf(file.getFileName())), () -> RecordReader.read(file)));
    }

    private void browse() {
        FileDialog dialog = new FileDialog(site.shell(), SWT.OPEN);
        dialog.setText(MESSAGES.text("open.title").get());
        dialog.setFilterNames(
                MESSAGES.text("open.records").get(), MESSAGES.text("open.all").get());
        dialog.setFilterExtensions(
                Stream.concat(RecordReader.EXTENSIONS.stream(), Stream.of("asobiba"))
                        .map(extension -> "*." + extension + ";*." + extension.toUpperCase(Locale.ROOT))
                        .collect(Collectors.joining(";")),
                "*");
        dialog.openDialog().ifPresent(name -> open(List.of(Path.of(name))));
    }

    /** Opens the text on the clipboard. */
    public void paste() {
        Clipboard clipboard = new Clipboard(site.shell().getDisplay());
        try {
            String text = Objects.toString(clipboard.getContents(TextTransfer.getInstance()), "");
            read(MESSAGES.text("pasted"), () -> RecordReader.parse(text));
        } finally {
            clipboard.dispose();
        }
    }

    private void read(Text source, Supplier<RecordFile> reader) {
        site.notice().accept(MESSAGES.text("reading", source));
        reading.ifPresent(Background.Task::cancel);
        reading = Optional.of(site.background()
                .start(
                        task -> new RecordIndex(source, reader.get()),
                        this::arrived,
                        reason -> complain(source, reason)));
    }

    private void arrived(RecordIndex records) {
        site.notice().accept(Text.NONE);
        if (records.entries().size() > 1) {
            choose(records);
        } else if (records.entries().get(0) instanceof RecordEntry.Game game) {
            open(records.source(), game);
        } else {
            complain(records.source(), records.entries().get(0).problem().orElseThrow());
        }
    }

    private void choose(RecordIndex records) {
        opened.keep(records);
        GameChooser.ask(site.shell(), records).ifPresent(game -> open(records.source(), game));
    }

    private void open(Text source, RecordEntry.Game game) {
        show.accept(game.tree());
        game.warning().ifPresent(warning -> Sheet.tell(site.shell(), MESSAGES.text("check", source), warning));
    }

    private void complain(Text source, Text reason) {
        site.notice().accept(Text.NONE);
        Sheet.tell(site.shell(), MESSAGES.text("cannot-open", source), reason);
    }
}
