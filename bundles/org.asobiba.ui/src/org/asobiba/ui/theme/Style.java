package org.asobiba.ui.theme;

import java.util.Optional;
import java.util.function.Function;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Tint;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** What one control asks of the theme. It is kept in the control, to be applied again when the theme changes. */
public final class Style {
    private static final String KEY = Style.class.getName();

    private static final double HIDDEN_WORDS_EMS = 0.1;

    private final Control control;
    private @Nullable Tint ground;
    private @Nullable Text words;
    private @Nullable Color shownGround;
    private Tint ink = Tint.INK;
    private double ems = 1;
    private double zoom = 1;
    private boolean bold;
    private boolean primary;
    private Optional<Drawing> face = Optional.empty();

    private Optional<Drawing> sign = Optional.empty();

    private Optional<Drawing> icon = Optional.empty();

    private Style(Control control) {
        this.control = control;
    }

    public static Style of(Control control) {
        if (control.getData(KEY) instanceof Style style) {
            return style;
        }
        Style style = new Style(control);
        control.setData(KEY, style);
        return style;
    }

    /** Sets the colour behind the control and all inside it. */
    public Style ground(Tint tint) {
        ground = tint;
        control.reskin(SWT.ALL);
        return this;
    }

    public Style type(double size, boolean heavy, Tint colour) {
        ems = size;
        bold = heavy;
        ink = colour;
        control.reskin(SWT.NONE);
        return this;
    }

    /** Enlarges the text of the control and all inside it. */
    public Style zoom(double factor) {
        if (zoom != factor) {
            zoom = factor;
            control.reskin(SWT.ALL);
        }
        return this;
    }

    public Style primary(boolean main) {
        if (primary != main) {
            primary = main;
            control.redraw();
        }
        return this;
    }

    /** Gives a push button a picture in place of its usual face. Its words remain for screen readers. */
    public Style face(Drawing drawing) {
        face = Optional.of(drawing);
        return this;
    }

    /** Gives a push button a sign in place of its words, which remain for screen readers. */
    public Style sign(Drawing drawing) {
        sign = Optional.of(drawing);
        return this;
    }

    /**
     * Gives a push button an icon before its words. It is drawn in a square on {@link Tint#PANEL}, on the main button too,
     * so one drawing serves both.
     */
    public Style icon(Drawing drawing) {
        icon = Optional.of(drawing);
        if (control instanceof Button button && button.getImage() == null) {
            button.setImage(Theme.of(button).iconSpace());
        }
        control.redraw();
        return this;
    }

    /** Sets the words of a label, a button or a window, and tells whether they changed. */
    public boolean say(Text text) {
        words = text;
        boolean changed = showWords();
        if (changed && BlankLabels.isOn()) {
            control.reskin(SWT.NONE);
        }
        return changed;
    }

    public Tint ground() {
        Tint own = ground;
        if (own != null) {
            return own;
        }
        return control instanceof Shell ? Tint.PAPER : of(control.getParent()).ground();
    }

    boolean showWords() {
        Text text = words;
        if (text == null) {
            return false;
        }
        String plain = text.get();
        // An ampersand in a player's name is not a mnemonic.
        String escaped = plain.replace("&", "&&");
        if (control instanceof Label label && !label.getText().equals(escaped)) {
            label.setText(escaped);
        } else if (control instanceof Button button && !button.getText().equals(escaped)) {
            // First, since GTK would set the words in one font and then in the other.
            showFont();
            button.setText(escaped);
            button.redraw();
        } else if (control instanceof Shell shell && !shell.getText().equals(plain)) {
            shell.setText(plain);
        } else {
            return false;
        }
        return true;
    }

    Tint ink() {
        return ink;
    }

    /** On GTK each new colour or font has the control's whole style worked out again, so the same is not set twice. */
    void showGround(Color colour) {
        if (!colour.equals(shownGround)) {
            shownGround = colour;
            control.setBackground(colour);
        }
    }

    void showFont() {
        Font font = font(Theme.of(control));
        if (!font.equals(control.getFont())) {
            control.setFont(font);
        }
    }

    /** Measures text in the control's font. That may not be getFont() yet: a new control gets it at the next layout. */
    <T> T measure(Function<GC, T> measure) {
        GC gc = new GC(control.getDisplay());
        try {
            gc.setFont(font(Theme.of(control)));
            return measure.apply(gc);
        } finally {
            gc.dispose();
        }
    }

    Font font(Theme theme) {
        if (control instanceof Button && (control.getStyle() & SWT.PUSH) != 0) {
            // On GTK, words that are too long for a button spill over its neighbours. Under a face they are never seen.
            return theme.font(face.isPresent() ? HIDDEN_WORDS_EMS : 1, true);
        }
        return theme.font(ems * zoom(), bold);
    }

    public double zoom() {
        return control instanceof Shell ? zoom : zoom * of(control.getParent()).zoom();
    }

    boolean isPrimary() {
        return primary;
    }

    Optional<Drawing> icon() {
        return icon;
    }

    Optional<Drawing> sign() {
        return sign;
    }

    Optional<Drawing> face() {
        return face;
    }
}
