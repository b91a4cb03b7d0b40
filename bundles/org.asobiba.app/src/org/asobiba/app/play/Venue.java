package org.asobiba.app.play;

import java.util.function.Function;
import org.asobiba.app.InstalledGame;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameView;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.frame.Cover;
import org.asobiba.ui.frame.GameFrame;
import org.asobiba.ui.frame.Source;
import org.asobiba.ui.frame.Stage;
import org.asobiba.ui.frame.UiTimer;

/**
 * Where a session takes place.
 *
 * @param boards the game's own maker of boards, whose types are lost between its two bundles
 */
record Venue(GameController controller, GameFrame frame, Services services, Function<?, ?> boards) {
    static final Messages MESSAGES = Messages.beside(Venue.class);

    InstalledGame installed() {
        return controller.installed();
    }

    /** A game and its view are matched by id. If their types differ, the part's guard shows the cast failing. */
    @SuppressWarnings("unchecked")
    <M, V, E> Stage<M, V, E> stage(Source<M, V, E> source) {
        return new Stage<>(frame, source, (Function<Table<M, V>, Board<M, V, E>>) boards);
    }

    Cover curtain(Text headline, Text body, String actionKey, Runnable action) {
        return new Cover.Curtain(
                new Tile(installed().view()), headline, body, MESSAGES.text(actionKey), guarded(action));
    }

    Runnable guarded(Runnable action) {
        return () -> frame.guard().run(action);
    }

    UiTimer alarm(Runnable action) {
        return new UiTimer(frame.display(), guarded(action));
    }

    /** A record, so that every curtain of a game shares one sprite. */
    private record Tile(GameView view) implements Drawing {
        @Override
        public void draw(Surface surface, Box box) {
            view.paintTile(surface, box);
        }
    }
}
