package org.asobiba.app;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** A push button that shows a picture, such as a face, over a caption. Both grow with the button. */
public final class CaptionedButton {
    private static final Messages MESSAGES = Messages.beside(CaptionedButton.class);

    private final Button button;
    private Drawing picture;
    private Text name = Text.NONE;
    private boolean filling;
    private Text caption = Text.NONE;
    private Optional<Icon> badge = Optional.empty();
    private Optional<Paint> chosenIn = Optional.empty();

    /** The name is the caption too, until {@link #caption} sets another. */
    public CaptionedButton(Composite parent, Drawing picture, Text name, Runnable pressed) {
        this.picture = picture;
        button = Widgets.button(parent, Text.NONE, pressed);
        Style.of(button).face(this::draw);
        show(picture, name);
        Widgets.name(
                button, () -> Text.join(", ", List.of(this.name, isChosen() ? MESSAGES.text("chosen") : Text.NONE)));
    }

    public static CaptionedButton of(Composite parent, Icon icon, Text name, Runnable pressed) {
        Drawing picture = (surface, box) -> icon.in(Tint.INDIGO).draw(surface, box.scaled(0.72));
        return new CaptionedButton(parent, picture, name, pressed);
    }

    public Button control() {
        return button;
    }

    public CaptionedButton show(Drawing newPicture, Text newName) {
        picture = newPicture;
        name = newName;
        Widgets.say(button, name);
        return caption(name);
    }

    /** Words to show in place of the name, which remains for screen readers. With none, the picture fills the button. */
    public CaptionedButton caption(Text words) {
        caption = words;
        button.redraw();
        return this;
    }

    /** Marks it as the present choice, by a tick and a colour, or takes the mark away. */
    public CaptionedButton chosen(boolean chosen, Paint colour) {
        chosenIn = chosen ? Optional.of(colour) : Optional.empty();
        button.redraw();
        return this;
    }

    /** Gives the picture all the room over the caption, and not just a square. */
    public CaptionedButton filling() {
        filling = true;
        return this;
    }

    public boolean isChosen() {
        return chosenIn.isPresent();
    }

    /** A small sign in the corner, for what a press will do. */
    public CaptionedButton badge(Icon icon) {
        badge = Optional.of(icon);
        button.redraw();
        return this;
    }

    private void draw(Surface surface, Box box) {
        double em = Theme.of(button).em();
        chosenIn.ifPresent(colour -> {
            surface.fill(Shape.rounded(box, 0.9 * em), Tint.PANEL.mixed(colour, 0.2));
            surface.stroke(Shape.rounded(box.inset(1), 0.9 * em - 1), colour, 2);
        });
        Box inside = box.inset(box.size() * 0.06);
        double type = Math.max(0.78 * em, Math.min(1.2 * em, box.height() * 0.17));
        double line = caption.get().isEmpty() ? 0 : 1.35 * type;
        Box room = new Box(inside.x(), inside.y(), inside.width(), inside.height() - line);
        picture.draw(surface, filling ? room : room.fit(1));
        surface.write(
                caption,
                new Box(box.x() + 2, inside.bottom() - line, box.width() - 4, line),
                Lettering.of(type, Tint.INK).bold());
        badge.or(() -> chosenIn.map(colour -> Icon.CHECK)).ifPresent(icon -> {
            double side = Math.min(1.8 * em, box.size() * 0.3);
            Box corner = new Box(box.right() - side - 1, box.y() + 1, side, side);
            surface.fill(Shape.oval(corner), Tint.INDIGO);
            icon.in(Tint.PANEL).draw(surface, corner.scaled(0.62));
        });
    }
}
