package org.asobiba.reversi.view.library;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.study.library.FolderReport;
import org.asobiba.reversi.study.library.LibraryFolders;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;

/** Lists the library's folders, says what was left out of each, and adds, finds again and removes them. */
final class FoldersDialog extends Sheet {
    private static final int MAX_PROBLEMS_SHOWN = 500;

    private final LibraryState state;

    private FoldersDialog(Shell parent, LibraryState state) {
        super(parent, LibraryLabels.of("folders.title"));
        this.state = state;
    }

    static void show(Shell parent, LibraryState state) {
        if (state.isReady() && Sheet.askForAdult(parent)) {
            state.refresh();
            new FoldersDialog(parent, state).open();
        }
    }

    /** Asks for a folder, and adds it. */
    static void add(Shell parent, LibraryState state) {
        choose(parent, state, folder -> state.folders().with(folder));
    }

    private static void choose(Shell parent, LibraryState state, Function<Path, LibraryFolders> change) {
        DirectoryDialog dialog = new DirectoryDialog(parent);
        dialog.setText(LibraryLabels.of("choose").get());
        // GTK would start in its list of recent places, where a typed path cannot be chosen.
        dialog.setFilterPath(System.getProperty("user.home"));
        try {
            Optional.ofNullable(dialog.open()).map(Path::of).map(change).ifPresent(state::change);
        } catch (BadInput refused) {
            Sheet.tell(parent, LibraryLabels.of("folders.title"), refused.reason());
        } catch (InvalidPathException unnameable) {
            Sheet.tell(parent, LibraryLabels.of("folders.title"), LibraryLabels.of("bad-name"));
        }
    }

    @Override
    protected void fill(Composite body) {
        Table table = createTable(body);
        Composite buttons = new Composite(body, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(buttons);
        Supplier<String> selected = () -> state.folders().paths().get(table.getSelectionIndex());
        Widgets.button(buttons, LibraryLabels.of("add"), () -> {
            add(getShell(), state);
            table.select(table.getItemCount() - 1);
            table.notifyListeners(SWT.Selection, new Event());
        });
        Button locate = Widgets.button(
                buttons,
                LibraryLabels.of("locate"),
                () -> choose(getShell(), state, folder -> state.folders().moved(selected.get(), folder)));
        Button remove = Widgets.button(
                buttons,
                LibraryLabels.of("remove"),
                () -> state.change(state.folders().without(selected.get())));
        var notes = new org.eclipse.swt.widgets.Text(
                body, SWT.BORDER | SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
        Widgets.name(notes, () -> LibraryLabels.of("notes"));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(1, Widgets.ems(body, 12))
                .applyTo(notes);
        GridDataFactory.fillDefaults()
                .hint(Widgets.ems(body, 40), SWT.DEFAULT)
                .applyTo(Widgets.note(body, LibraryLabels.of("folders.note")));

        Runnable describe = () -> {
            boolean any = table.getSelectionIndex() >= 0;
            locate.setEnabled(any);
            remove.setEnabled(any);
            String words = any ? notes(selected.get()).get() : "";
            if (!words.equals(notes.getText())) {
                notes.setText(words);
            }
        };
        Runnable update = () -> {
            list(table);
            describe.run();
        };
        table.addListener(SWT.Selection, event -> describe.run());
        state.listen(update);
        body.addListener(SWT.Dispose, event -> state.forget(update));
        body.getShell().addListener(SWT.Activate, event -> state.refresh());
        update.run();
    }

    private static Table createTable(Composite body) {
        Table table = new Table(body, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER | SWT.NO_SCROLL | SWT.V_SCROLL);
        table.setHeaderVisible(true);
        Widgets.name(table, () -> LibraryLabels.of("folders.title"));
        WeightedColumns.add(
                table,
                List.of(
                        new WeightedColumns.Column(LibraryLabels.of("column.folder"), 22, SWT.LEFT),
                        new WeightedColumns.Column(LibraryLabels.of("column.games"), 6, SWT.RIGHT),
                        new WeightedColumns.Column(LibraryLabels.of("column.state"), 10, SWT.LEFT)));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.ems(body, 40), Widgets.ems(body, 8))
                .applyTo(table);
        return table;
    }

    /** At first a folder that is missing is selected. */
    private void list(Table table) {
        List<String> paths = state.folders().paths();
        int selected = table.getSelectionIndex();
        table.setItemCount(paths.size());
        for (int row = 0; row < paths.size(); row++) {
            Optional<FolderReport> report = report(paths.get(row));
            table.getItem(row).setText(new String[] {
                paths.get(row),
                report.map(read -> LibraryLabels.of("number", read.games()).get())
                        .orElse(""),
                condition(report).get()
            });
            if (selected < 0 && report.filter(read -> !read.found()).isPresent()) {
                selected = row;
            }
        }
        table.select(Math.min(Math.max(selected, 0), paths.size() - 1));
    }

    private Optional<FolderReport> report(String folder) {
        return state.library().folders().stream()
                .filter(report -> report.folder().equals(folder))
                .findFirst();
    }

    private Text condition(Optional<FolderReport> report) {
        if (report.isEmpty()) {
            return LibraryStatus.reading(state.progress().orElse(0));
        }
        if (!report.get().found()) {
            return LibraryLabels.of("state.missing");
        }
        return LibraryLabels.of(report.get().problems().isEmpty() ? "state.read" : "state.notes");
    }

    private Text notes(String folder) {
        List<Text> lines = new ArrayList<>(List.of(Text.of(folder)));
        report(folder).ifPresent(report -> {
            List<Text> problems = report.problems();
            lines.add(report.found() ? LibraryLabels.of("notes.count", report.games(), report.files()) : Text.NONE);
            lines.addAll(problems.subList(0, Math.min(problems.size(), MAX_PROBLEMS_SHOWN)));
            lines.add(
                    problems.size() > MAX_PROBLEMS_SHOWN
                            ? LibraryLabels.of("notes.more", problems.size() - MAX_PROBLEMS_SHOWN)
                            : Text.NONE);
            lines.add(report.found() ? Text.NONE : LibraryLabels.of("notes.locate", LibraryLabels.of("locate")));
        });
        return Text.join(System.lineSeparator(), lines);
    }
}
