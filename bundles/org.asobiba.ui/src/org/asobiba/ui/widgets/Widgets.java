package org.asobiba.ui.widgets;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;
import org.asobiba.ui.access.Announcer;
import org.asobiba.ui.access.ArrowKeys;
import org.asobiba.ui.access.ShownText;
import org.asobiba.ui.access.SpokenControl;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.JobBackground;
import org.asobiba.ui.frame.StarAward;
import org.asobiba.ui.frame.TabGuard;
import org.asobiba.ui.sound.WavPlayer;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.theme.WrappingLabel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Widget;

/**
 * Makes controls whose words follow the language and stay text, ampersands included. Every SWT control takes the
 * theme's colours by itself, however it is made.
 */
public final class Widgets {
    private static final WavPlayer SOUNDS = new WavPlayer();
    private static final int FULL_VOLUME = 100;

    private Widgets() {}

    /** A push button. */
    public static Button button(Composite parent, Text words, Runnable pressed) {
        Button button = new Button(parent, SWT.PUSH);
        say(button, words);
        button.addListener(SWT.Selection, event -> TabGuard.run(button, pressed));
        return button;
    }

    /** The one push button that stands out. */
    public static Button mainButton(Composite parent, Text words, Runnable pressed) {
        Button button = button(parent, words, pressed);
        Style.of(button).primary(true);
        return button;
    }

    /** Puts an icon, drawn for a light or dark panel as the theme has it, before the words of a push button. */
    public static Button withIcon(Button button, Drawing icon) {
        Style.of(button).icon(icon);
        return button;
    }

    /** A push button that is a card with a picture. The words are for screen readers. Arrows lead to the buttons around it. */
    public static Button pictureButton(Composite parent, Text words, Drawing picture, Runnable pressed) {
        Button button = button(parent, Text.NONE, pressed);
        Style.of(button).face(picture).say(words);
        ArrowKeys.attach(button, parent);
        return button;
    }

    /** A push button that drops a menu, whose choices are asked for at each press. */
    public static Button menuButton(Composite parent, Text words, Supplier<List<Choice>> choices) {
        Button button = new Button(parent, SWT.PUSH);
        say(button, Text.join(" ", List.of(words, Text.of("▾"))));
        Menu menu = new Menu(button);
        button.addListener(SWT.Dispose, event -> menu.dispose());
        button.addListener(SWT.Selection, event -> {
            Stream.of(menu.getItems()).forEach(MenuItem::dispose);
            TabGuard.run(button, () -> choices.get().forEach(choice -> addItem(button, menu, choice)));
            menu.setLocation(button.toDisplay(0, button.getSize().y));
            menu.setVisible(true);
        });
        return button;
    }

    /** Puts one of the product's own icons before the words of a push button. */
    public static Button withIcon(Button button, StandardIcon icon) {
        return withIcon(
                button,
                switch (icon) {
                    case TAKE_BACK -> Icon.BACK.in(Tint.INDIGO);
                    case HINT -> Icon.HINT.in(Tint.INDIGO);
                    case NEXT -> Icon.NEXT.in(Tint.INDIGO);
                    case AGAIN -> Icon.AGAIN.in(Tint.INDIGO);
                });
    }

    /** Ordinary text, which wraps if its layout limits its width. */
    public static Label label(Composite parent, Text words) {
        Label label = new WrappingLabel(parent);
        say(label, words);
        return label;
    }

    /** A heading. */
    public static Label heading(Composite parent, Text words) {
        return label(parent, words, 1.2, true, Tint.INK);
    }

    /** Small text that explains something else. */
    public static Label note(Composite parent, Text words) {
        return label(parent, words, 0.92, false, Tint.MUTED);
    }

    /** Text that says what is wrong. */
    public static Label warning(Composite parent, Text words) {
        return label(parent, words, 1, true, Tint.VERMILION);
    }

    /** A canvas that shows a drawing. Redraw it when the drawing changes. */
    public static Canvas picture(Composite parent, Drawing drawing) {
        Canvas canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        Theme.of(canvas).paint(canvas, drawing);
        return canvas;
    }

    /** The same for a canvas that takes the focus. Its owner draws the focus, and lets Tab through. */
    public static Canvas focusablePicture(Composite parent, Drawing drawing) {
        Canvas canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        Theme.of(canvas).paint(canvas, drawing);
        return canvas;
    }

    /** The pixels of a drawing on white, for what cannot be handed a surface, such as a printer or a table's cell. */
    public static ImageData render(Display display, int width, int height, Drawing drawing) {
        Image image = new Image(display, new ImageData(width, height, 1, new PaletteData(new RGB(255, 255, 255))));
        try {
            GC gc = new GC(image);
            try {
                Theme.of(display).draw(gc, new Box(0, 0, width, height), drawing);
            } finally {
                gc.dispose();
            }
            return image.getImageData();
        } finally {
            image.dispose();
        }
    }

    /** Changes the words of a label, a button or a window, and tells whether they differ from before. */
    public static boolean say(Control control, Text words) {
        return Style.of(control).say(words);
    }

    /** Gives screen readers a name for a control that shows none. */
    public static void name(Control control, Supplier<Text> name) {
        SpokenControl.of(control).name(name);
    }

    /** Gives screen readers more to say after a control's name, such as the note that stands beside it. */
    public static void describe(Control control, Supplier<Text> description) {
        SpokenControl.of(control).describe(description);
    }

    /** Has screen readers speak news that appears away from the focus, such as a warning under a field. */
    public static void announce(Control source, Text words) {
        Announcer.of(source.getDisplay()).sayIn(source.getShell(), words);
    }

    /** The labels and named pictures inside a composite, which the focus never reaches, as one text to be spoken. */
    public static Text shownText(Composite parent) {
        return ShownText.in(parent);
    }

    /** A length in multiples of the size of ordinary text, so that a layout grows with the desktop's text and with the side panel. */
    public static int ems(Control control, double count) {
        return Theme.of(control).ems(count * Style.of(control).zoom());
    }

    /** Sets how much larger than ordinary the text of a control, and of all inside it, is. */
    public static void zoom(Control control, double factor) {
        Style.of(control).zoom(factor);
    }

    /** Three stars in a row, of which so many are filled. */
    public static Drawing stars(int filled) {
        return (surface, box) -> StarAward.drawStars(surface, box, filled);
    }

    /** Plays a WAV file that somebody has asked to hear, even if the games' sounds are off. It does not block. */
    public static void playSound(byte[] wav) {
        SOUNDS.play(wav, FULL_VOLUME);
    }

    /** Background work for a dialog or a field, which is cancelled when the widget is disposed of. */
    public static Background background(Widget owner) {
        JobBackground background = JobBackground.parallel(
                owner.getDisplay(),
                TabGuard.around(owner)
                        .<Consumer<Throwable>>map(guard -> guard::fail)
                        .orElse(JobBackground::log));
        owner.addListener(SWT.Dispose, event -> background.close());
        return background;
    }

    private static Label label(Composite parent, Text words, double size, boolean bold, Tint ink) {
        Label label = label(parent, words);
        Style.of(label).type(size, bold, ink);
        return label;
    }

    private static void addItem(Button button, Menu menu, Choice choice) {
        MenuItem item = new MenuItem(menu, choice.ticked() ? SWT.CHECK : SWT.PUSH);
        item.setText(choice.words().get().replace("&", "&&"));
        item.setSelection(choice.ticked());
        item.addListener(SWT.Selection, event -> TabGuard.run(button, choice.action()));
    }

    /** The icons that mean the same in every game. */
    public enum StandardIcon {
        /** Taking back a move. */
        TAKE_BACK,
        /** Asking for a hint. */
        HINT,
        /** Going on to what comes next. */
        NEXT,
        /** Starting again. */
        AGAIN
    }

    /**
     * An item in the menu of a {@link #menuButton}.
     *
     * @param words its label
     * @param ticked whether it is the present choice
     * @param action what choosing it does
     */
    public record Choice(Text words, boolean ticked, Runnable action) {}
}
