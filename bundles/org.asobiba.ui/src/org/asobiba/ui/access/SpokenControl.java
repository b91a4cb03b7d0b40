package org.asobiba.ui.access;

import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.asobiba.core.text.Text;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleAdapter;
import org.eclipse.swt.accessibility.AccessibleEvent;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;

/**
 * A control's name and description for screen readers, and announcements made through it.
 *
 * <p>SWT has no call that makes a screen reader speak. Orca and NVDA do speak a change in the description of whatever
 * has the focus, so an announcement stands in for that description. SWT on macOS reports such a change as one of title,
 * so there it follows the name.
 */
public final class SpokenControl {
    private static final String KEY = SpokenControl.class.getName();

    private final Control control;
    private Optional<Supplier<Text>> name = Optional.empty();
    private Optional<Supplier<Text>> description = Optional.empty();
    private IntSupplier focusedChild = () -> ACC.CHILDID_SELF;
    private String announcement = "";
    private String gtkName = "";
    private String gtkDescription = "";

    private SpokenControl(Control control) {
        this.control = control;
        control.setData(KEY, this);
        control.getAccessible().addAccessibleListener(new Words());
        control.addListener(SWT.FocusIn, event -> update());
        control.addListener(SWT.FocusOut, event -> forgetAnnouncement());
        // A press may change the name, as when a choice becomes the chosen one.
        control.addListener(SWT.Selection, event -> updateLater());
    }

    public static SpokenControl of(Control control) {
        return control.getData(KEY) instanceof SpokenControl known ? known : new SpokenControl(control);
    }

    static Text nameOf(Control control) {
        return control.getData(KEY) instanceof SpokenControl known
                ? known.name.map(Supplier::get).orElse(Text.NONE)
                : Text.NONE;
    }

    public void name(Supplier<Text> words) {
        name = Optional.of(words);
        updateLater();
    }

    /** Words that are read after the name, whenever the control gets the focus. */
    public void describe(Supplier<Text> words) {
        description = Optional.of(words);
        updateLater();
    }

    /** For a control with accessible children: which of them has the focus. */
    public void focusOn(IntSupplier child) {
        focusedChild = child;
    }

    /** Keeps the last announcement from being read again with whatever gets the focus next. */
    public void forgetAnnouncement() {
        announcement = "";
    }

    void announce(String words) {
        if (Bindings.GTK && (control instanceof Table || control instanceof org.eclipse.swt.widgets.List)) {
            announceThroughTitle(words);
            return;
        }
        int child = focusedChild.getAsInt();
        // NVDA skips a description that equals the last one, as that of a second refusal would.
        announcement = words.equals(announcement) ? words + '\u00a0' : words;
        tellDescription(child, announcement);
        if (Bindings.GTK) {
            // Here the event has carried the words, whereas Windows and macOS ask for them later. Left in place, Orca
            // would read them a second time if it has yet to deal with a change of focus. The next focus restores
            // the control's own description.
            forgetAnnouncement();
            tellDescription(child, "");
        }
    }

    /** In a list Orca follows a row, which is out of reach here. It also speaks a change in the window's name. */
    private void announceThroughTitle(String words) {
        Shell window = control.getShell();
        GtkAccessible.setWindowName(window, words);
        GtkAccessible.setWindowName(window, window.getText());
    }

    private void tellDescription(int child, String words) {
        if (Bindings.GTK && child == ACC.CHILDID_SELF) {
            gtkDescription = words;
            GtkAccessible.setDescription(control, words);
        } else {
            control.getAccessible().sendEvent(ACC.EVENT_DESCRIPTION_CHANGED, null, child);
        }
    }

    /** Later, since the words may depend on controls that the caller has yet to make or change. */
    private void updateLater() {
        if (Bindings.GTK && !control.isDisposed()) {
            control.getDisplay().asyncExec(this::update);
        }
    }

    private void update() {
        if (!Bindings.GTK || control.isDisposed()) {
            return;
        }
        String newName = name.map(words -> words.get().get()).orElse("");
        if (!newName.equals(gtkName)) {
            gtkName = newName;
            GtkAccessible.setName(control, newName);
        }
        String newDescription = description
                .map(words -> Sentences.join(List.of(words.get().get())))
                .orElse("");
        if (!newDescription.equals(gtkDescription)) {
            tellDescription(ACC.CHILDID_SELF, newDescription);
        }
    }

    @NonNullByDefault({})
    private final class Words extends AccessibleAdapter {
        @Override
        public void getName(AccessibleEvent event) {
            if (event.childID == ACC.CHILDID_SELF) {
                name.ifPresent(words -> event.result = words.get().get());
            }
            if (Bindings.COCOA && event.result != null && isAnnouncing(event)) {
                event.result += ". " + announcement;
            }
        }

        @Override
        public void getDescription(AccessibleEvent event) {
            if (isAnnouncing(event)) {
                event.result = announcement;
            } else if (event.childID != ACC.CHILDID_SELF) {
                event.result = "";
            } else if (!Bindings.GTK) {
                description.ifPresent(words -> event.result = words.get().get());
            }
        }

        private boolean isAnnouncing(AccessibleEvent event) {
            return !announcement.isEmpty() && event.childID == focusedChild.getAsInt();
        }
    }
}
