package org.example.lightsout.view;

import jakarta.annotation.PostConstruct;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.GameView;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** The game's tile on Home, and its e4 part. */
@Component
public final class LightsOutView implements GameView {
    static final Messages MESSAGES = Messages.beside(LightsOutView.class);

    @Override
    public String gameId() {
        return "lights-out";
    }

    @Override
    public Class<?> part() {
        return Part.class;
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        surface.fill(box, Tint.NIGHT);
        for (int cell = 0; cell < 3; cell++) {
            LanternBoard.lantern(surface, box.part(cell / 3.0, 0, 1 / 3.0, 1).fit(1), cell != 1);
        }
    }

    @Override
    public Text howToPlay() {
        return MESSAGES.text("how-to-play");
    }

    /** The platform adds the frame, the keyboard's cursor, pause, saves and statistics. */
    public static final class Part {
        @PostConstruct
        void create(Composite parent, GameSite site) {
            site.show(parent, LanternBoard::of);
        }
    }
}
