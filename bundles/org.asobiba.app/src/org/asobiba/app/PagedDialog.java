package org.asobiba.app;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.core.text.Text;
import org.asobiba.ui.frame.CallbackLayout;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/**
 * A dialog with a list of pages on its left. A page is made when it is first chosen. Controls are slow to make and to
 * lay out on GTK, so that is done in steps, each with a turn of the event loop to itself.
 */
public abstract class PagedDialog extends Sheet {
    private final List<Page> pages = new ArrayList<>();
    private final Map<Page, Draft> drafts = new HashMap<>();
    private final String firstPage;
    private final Text listName;
    private Runnable relabel = () -> {};
    private Optional<Scroller> shown = Optional.empty();

    protected PagedDialog(Shell parent, Text title, String firstPage) {
        super(parent, title);
        this.firstPage = firstPage;
        listName = title;
    }

    protected abstract List<? extends Page> pages();

    /** A line above the pages, if the dialog needs one. */
    protected Optional<Text> caption() {
        return Optional.empty();
    }

    /** Reads the pages' titles again. */
    protected final void relabel() {
        relabel.run();
    }

    @Override
    protected final void fill(Composite body) {
        pages.addAll(pages());
        ((GridLayout) body.getLayout()).numColumns = 2;
        caption()
                .ifPresent(words -> GridDataFactory.fillDefaults()
                        .span(2, 1)
                        .hint(Scroller.NARROW, SWT.DEFAULT)
                        .applyTo(Widgets.heading(body, words)));
        Table list = PageList.create(body);
        Widgets.name(list, () -> listName);
        int listWidth = Math.min(Widgets.ems(body, 12), body.getMonitor().getClientArea().width / 4);
        GridDataFactory.fillDefaults().hint(listWidth, 1).applyTo(list);
        pages.forEach(page -> new TableItem(list, SWT.NONE));

        relabel = () -> IntStream.range(0, pages.size())
                .forEach(index ->
                        list.getItem(index).setText(pages.get(index).title().get()));
        relabel();
        Composite stack = new Composite(body, SWT.NONE);
        // A StackLayout would lay out the hidden pages too.
        stack.setLayout(new CallbackLayout(
                area -> shown.ifPresent(page -> page.control().setBounds(area))));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.ems(body, 42), Widgets.ems(body, 38))
                .applyTo(stack);
        list.addListener(SWT.Selection, event -> showChosen(list, stack));
        list.setSelection(Math.max(0, pages.stream().map(Page::id).toList().indexOf(firstPage)));
        showChosen(list, stack);
    }

    private void showChosen(Table list, Composite stack) {
        list.getDisplay().asyncExec(() -> {
            if (list.isDisposed() || list.getSelectionIndex() < 0) {
                return;
            }
            Page chosen = pages.get(list.getSelectionIndex());
            Draft draft = drafts.computeIfAbsent(chosen, page -> begin(page, stack));
            shown = Optional.of(draft.scroller());
            stack.layout();
            drafts.values().forEach(each -> each.scroller().control().setVisible(each == draft));
            if (draft.steps().hasNext()) {
                draft.steps().next().run();
                showChosen(list, stack);
            } else {
                chosen.shown(draft.scroller());
            }
        });
    }

    private static Draft begin(Page page, Composite stack) {
        Scroller scroller = new Scroller(stack);
        scroller.keepRoomForBar();
        int space = Widgets.ems(stack, 0.6);
        GridLayoutFactory.fillDefaults()
                .extendedMargins(space, 2 * space, 0, space)
                .spacing(2 * space, space)
                .applyTo(scroller.content());
        // Sized while it is empty, so that no half-made page is laid out.
        scroller.control().setBounds(stack.getClientArea());
        return new Draft(scroller, page.steps(scroller).iterator());
    }

    /** A page, and the steps that are still to be run to finish it. */
    private record Draft(Scroller scroller, Iterator<Runnable> steps) {}

    public interface Page {
        String id();

        Text title();

        /** The steps that make its controls and fit the scroller to them, in content that has a one-column {@link GridLayout}. */
        List<Runnable> steps(Scroller scroller);

        /** Called each time that the page has been chosen, once it is whole. */
        default void shown(Scroller scroller) {}
    }
}
