package org.asobiba.app.home;

import java.util.List;
import org.asobiba.app.Commands;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.CallbackLayout;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The name and the buttons at the top of Home, which grow with the window. */
final class Header {
    private static final Messages MESSAGES = HomePart.MESSAGES;
    private static final List<String> COMMANDS = List.of("statistics", "plugins", "preferences");
    private static final double HEIGHT_EMS = 4.4;

    private Header() {}

    static void create(Composite page, Commands commands) {
        Composite header = new Composite(page, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(header);
        Canvas title = Widgets.picture(header, Header::drawName);
        Widgets.name(title, () -> MESSAGES.text("name"));
        List<Button> buttons = COMMANDS.stream()
                .map(command -> Widgets.button(header, MESSAGES.text("button." + command), () -> commands.run(command)))
                .toList();
        header.setLayout(new CallbackLayout(area -> arrange(area, title, buttons), () -> heightIn(page)));
        page.addListener(SWT.Resize, event -> page.layout(true));
    }

    private static int heightIn(Composite page) {
        double usual = Theme.of(page).ems(HEIGHT_EMS);
        double roomy = Math.min(page.getSize().y / 10.0, page.getSize().x / 15.0);
        return (int) Math.max(0.9 * usual, Math.min(1.7 * usual, roomy));
    }

    private static void arrange(Rectangle area, Canvas title, List<Button> buttons) {
        double em = area.height / HEIGHT_EMS;
        int margin = Widgets.ems(title, TileLayout.MARGIN_EMS) + 3;
        int width = (int) (8.4 * em);
        int left = area.width - margin - buttons.size() * width;
        title.setBounds(margin, (int) (0.8 * em), left - margin, (int) (3.6 * em));
        for (int index = 0; index < buttons.size(); index++) {
            buttons.get(index).setBounds(left + index * width, (int) (1.2 * em), width, (int) (2.8 * em));
        }
    }

    private static void drawName(Surface surface, Box box) {
        Lettering large = Lettering.of(0.64 * box.height(), Tint.INK).bold().left();
        Text name = MESSAGES.text("name");
        surface.write(name, box, large);
        Box beside = box.moved(surface.widthOf(name, large) + box.height() / 6, box.height() / 9);
        surface.write(
                MESSAGES.text("other-name"),
                beside,
                Lettering.of(large.size() / 2, Tint.VERMILION).bold().left());
    }
}
