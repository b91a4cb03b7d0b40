package org.asobiba.app.tests.akeome;

import java.time.Year;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.session.Phase;

/** Opens games whose balls are already in the well. */
final class Wells {
    static final String AKEOME = "akeome";

    private Wells() {}

    /** The number of a cell. */
    static int at(int column, int row) {
        return row * 8 + column;
    }

    /** Plays on from these bottom rows, written as in a deal, with no wave for half a minute. */
    static GameDriver open(App app, String rows, String... options) {
        String save = String.join(
                "\n",
                "asobiba-save 1",
                "game akeome",
                "revision 1",
                "id " + HexFormat.of().toHexDigits(System.nanoTime()),
                "option wave-ticks=300",
                "option wave-density=5",
                Stream.of(options).map(option -> "option " + option).collect(Collectors.joining("\n")),
                "deal 1 " + rows,
                "end 1");
        app.run(() -> app.service(Navigator.class).open(SaveFormat.read(save)));
        GameDriver game = app.game(AKEOME);
        game.await(Phase.PAUSED);
        app.keys("space");
        game.await(Phase.PLAYING);
        return game;
    }

    static AkeomeView view(GameDriver game) {
        return game.view(AkeomeView.class);
    }

    static void awaitLinks(GameDriver game, int count) {
        game.app().await(count + " links", () -> view(game).trace().linked().size() == count);
    }

    /** Waits until the panel shows a year so many after the present one. */
    static void awaitYears(GameDriver game, int words) {
        int year = Year.now().getValue() + words;
        game.app().await("the year " + year, () -> game.scores().contains("Year, " + year));
    }
}
