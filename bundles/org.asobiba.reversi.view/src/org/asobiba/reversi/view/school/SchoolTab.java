package org.asobiba.reversi.view.school;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.ActivityTab;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The School's tab, which shows one screen at a time. */
public final class SchoolTab implements ActivityTab {
    private final Composite parent;
    private final ActivitySite site;
    private final List<SchoolSection> sections;
    private final StackLayout stack = new StackLayout();
    private SchoolScreen screen = () -> {};
    private int lastSection;

    SchoolTab(Composite parent, ActivitySite site, List<SchoolSection> sections) {
        this.parent = parent;
        this.site = site;
        this.sections = sections;
        parent.setLayout(stack);
        showMenu();
    }

    /** The person's record and files, sounds, timers, and the way to other tabs. */
    public ActivitySite site() {
        return site;
    }

    /** Replaces the screen with one that is made in a fresh composite, which has no layout yet. */
    public void show(Function<Composite, SchoolScreen> maker) {
        Control[] old = parent.getChildren();
        Composite page = new Composite(parent, SWT.NONE);
        screen = maker.apply(page);
        stack.topControl = page;
        parent.layout();
        if (parent.isVisible()) {
            screen.setFocus();
        }
        Stream.of(old).forEach(Control::dispose);
    }

    /** Reads what the next screen needs in the background. The answer is dropped if the present screen has gone by then. */
    public <T> void prepare(Supplier<T> reading, Consumer<T> ready) {
        Widgets.background(stack.topControl).start(task -> reading.get(), ready, reason -> {
            throw new BadInput(reason);
        });
    }

    /** Shows the School's first menu. */
    public void showMenu() {
        List<PictureMenu.Item> items = sections.stream().map(this::itemFor).toList();
        show(page -> new PictureMenu(page, SchoolActivity.MESSAGES.text("name"), Optional.empty(), items, lastSection));
    }

    @Override
    public void setFocus() {
        screen.setFocus();
    }

    @Override
    public void setShown(boolean shown) {
        screen.setShown(shown);
    }

    @Override
    public void receive(Object request) {
        sections.forEach(section -> section.receive(this, request));
    }

    private PictureMenu.Item itemFor(SchoolSection section) {
        return new PictureMenu.Item(
                section.name(), section.line(site.record()), section::paint, OptionalInt.empty(), () -> {
                    lastSection = sections.indexOf(section);
                    section.open(this);
                });
    }
}
