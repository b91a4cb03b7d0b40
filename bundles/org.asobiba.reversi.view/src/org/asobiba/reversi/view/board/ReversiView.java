package org.asobiba.reversi.view.board;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.Game;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.reversi.preferences.ReversiOptions;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.TypedView;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;

/** What the views of both games share. */
public abstract class ReversiView<M, V, E> extends TypedView<M, V, E> {
    private final List<LevelEmblem> ladder;

    /** The ladder has an emblem for each level, easiest first. */
    protected ReversiView(Game<M, V, E> game, List<LevelEmblem> ladder) {
        super(game);
        this.ladder = ladder;
    }

    @Override
    public Optional<Drawing> picture(String pickerKey, Options options) {
        if (ReversiOptions.MARKERS.key().equals(pickerKey)) {
            return Optional.of(ChoicePictures.markers(options.get(ReversiOptions.MARKERS)));
        }
        return ReversiOptions.stepOf(game().sheet(), options)
                .filter(step -> Picker.LEVEL.equals(pickerKey))
                .map(step -> ChoicePictures.step(ladder.get(step), step + 1));
    }

    /** A page of help, from the messages KEY.title and KEY.body. */
    protected final HelpTopic topic(String key, Drawing picture) {
        return new HelpTopic(text(key + ".title"), text(key + ".body"), picture);
    }

    /** Where the board lies on a tile, with room for something on either side. */
    protected static Box boardOnTile(Box tile) {
        return tile.fit(1.85).fit(1).scaled(0.88);
    }
}
