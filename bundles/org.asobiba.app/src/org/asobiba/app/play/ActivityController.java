package org.asobiba.app.play;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledActivity;
import org.asobiba.app.Notices;
import org.asobiba.app.Scroller;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Problem;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;
import org.asobiba.ui.ActivityTab;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** The e4 object behind an activity's tab. If the activity throws, the tab says so and offers to open it afresh. */
public final class ActivityController {
    private static final Messages MESSAGES = Messages.beside(ActivityController.class);

    private final InstalledActivity installed;
    private final IEclipseContext context;
    private final PersonId owner;
    private final Composite pages;
    private Guard guard = new Guard(this::fail);
    private Optional<ActivityTab> tab = Optional.empty();
    private boolean shown = true;

    @Inject
    ActivityController(
            MPart part,
            Composite parent,
            GameRegistry registry,
            Store store,
            Notices notices,
            IEclipseContext context) {
        this.context = context;
        installed = registry.findActivity(part.getElementId().substring(GameController.ID_PREFIX.length()))
                .orElseThrow();
        owner = store.people().current().id();
        pages = notices.above(parent);
        pages.setLayout(new FillLayout());
        pages.addListener(SWT.Dispose, event -> disposePage());
    }

    @PostConstruct
    void open() {
        // A new guard, so that nothing that a failed page left waiting can run.
        guard = new Guard(this::fail);
        Composite page = newPage();
        guard.run(() -> tab = Optional.of(
                installed.activity().open(page, new ActivityWindowSite(page, installed.id(), guard, context))));
        pages.layout(true, true);
    }

    @Focus
    void focus() {
        if (guard.isTripped()) {
            pages.setFocus();
        }
        tell(ActivityTab::setFocus);
    }

    public InstalledActivity installed() {
        return installed;
    }

    /** All that the activity has made. */
    public Composite control() {
        return pages;
    }

    /** Calls the activity under its guard. */
    public void tell(Consumer<ActivityTab> news) {
        guard.run(() -> tab.ifPresent(news));
    }

    PersonId owner() {
        return owner;
    }

    void setShown(boolean now) {
        if (shown != now) {
            shown = now;
            tell(open -> open.setShown(now));
        }
    }

    /** SWT hands what a listener throws to the display's handler, which would otherwise be the workbench's error dialog. */
    private void disposePage() {
        tab = Optional.empty();
        Display display = pages.getDisplay();
        Consumer<RuntimeException> usual = display.getRuntimeExceptionHandler();
        display.setRuntimeExceptionHandler(installed::report);
        try {
            Stream.of(pages.getChildren()).forEach(Control::dispose);
        } finally {
            display.setRuntimeExceptionHandler(usual);
        }
    }

    private Composite newPage() {
        disposePage();
        return new Composite(pages, SWT.NONE);
    }

    private void fail(Throwable failure) {
        installed.report(failure);
        // The failure may have come in the middle of a paint.
        Display.getCurrent().asyncExec(() -> {
            if (!pages.isDisposed()) {
                showFailure(Text.of(Problem.causeOf(failure)));
            }
        });
    }

    private void showFailure(Text cause) {
        Composite page = newPage();
        int em = Widgets.ems(page, 1);
        GridLayoutFactory.fillDefaults().margins(3 * em, 3 * em).spacing(0, em).applyTo(page);
        GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, false).hint(Scroller.NARROW, SWT.DEFAULT);
        wide.applyTo(Widgets.heading(page, MESSAGES.text("activity.failed", installed.name())));
        wide.applyTo(Widgets.warning(page, cause));
        Button again = Widgets.mainButton(page, MESSAGES.text("activity.again"), () -> {
            open();
            focus();
        });
        Widgets.describe(again, () -> Widgets.shownText(page));
        pages.layout(true, true);
        if (shown) {
            again.setFocus();
        }
    }
}
