package org.asobiba.app;

import java.util.function.Consumer;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Takes what a game's code throws on a page of a dialog, and shows the first failure at the top, by its plug-in's name. */
public final class PageFailure implements Consumer<Throwable> {
    private final Scroller scroller;
    private final GameRegistry registry;
    private final InstalledGame installed;
    private boolean failed;

    public PageFailure(Scroller scroller, GameRegistry registry, InstalledGame installed) {
        this.scroller = scroller;
        this.registry = registry;
        this.installed = installed;
    }

    @Override
    public void accept(Throwable failure) {
        if (!failed) {
            failed = true;
            installed.report(failure);
            // Later, since this may be called in the middle of a paint, or of making a row.
            scroller.content().getDisplay().asyncExec(() -> show(registry.explain(installed, failure)));
        }
    }

    private void show(Text words) {
        Composite page = scroller.content();
        if (!page.isDisposed()) {
            Label label = Widgets.warning(page, words);
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .span(((GridLayout) page.getLayout()).numColumns, 1)
                    .hint(Scroller.NARROW, SWT.DEFAULT)
                    .applyTo(label);
            label.moveAbove(null);
            scroller.fit();
        }
    }
}
