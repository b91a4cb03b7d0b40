package org.asobiba.testkit.view;

import java.util.List;
import org.asobiba.core.Game;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;

/** Checks what a view shows outside a game: its tile, its help, and the pictures to choose from. */
record PictureCheck(Game<?, ?, ?> game, GameView view) {
    /** From a deal-of-the-day button to a tile on a very large screen. */
    private static final List<Double> HEIGHTS = List.of(30.0, 600.0);

    void run() {
        PaintCheck.says("how to play", view::howToPlay);
        draws("the tile", view::paintTile, 2);
        for (HelpTopic topic : view.help()) {
            String name = "the help topic “"
                    + PaintCheck.reads("the title of a help topic", topic::title)
                            .get(0) + "”";
            PaintCheck.says(name, topic::body);
            draws(name, topic.picture(), 1.5);
        }
        OptionSheet sheet = game.sheet();
        for (Level level : sheet.levels()) {
            view.picture(Picker.LEVEL, sheet.atLevel(Options.NONE, level.key()))
                    .ifPresent(picture -> draws("the picture of the level " + level.key(), picture, 4 / 3.0));
        }
        for (Picker picker : game.pickers(sheet.defaults())) {
            for (Picker.Item item : picker.items()) {
                view.picture(
                                picker.key(),
                                OptionTexts.read(
                                        sheet, sheet.defaults(), item.values().texts()))
                        .ifPresent(picture ->
                                draws("the picture for " + item.values().texts(), picture, 4 / 3.0));
            }
        }
    }

    private static void draws(String what, Drawing drawing, double aspect) {
        HEIGHTS.forEach(height -> new PaintCheck().draws(what, drawing, new Box(0, 0, aspect * height, height)));
    }
}
