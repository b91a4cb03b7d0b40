package org.asobiba.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.DataFolder;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;

/**
 * How a game looks, as its view bundle offers it: a Declarative Services component with this interface. Most views extend
 * {@link TypedView}.
 */
public interface GameView {
    /** The id of the {@link org.asobiba.core.Game} that it shows. */
    String gameId();

    /** The class of its e4 part, which hands its parent and its board to an injected {@link GameSite}. */
    Class<?> part();

    /** Paints the picture on its tile, backdrop included. The box is about twice as wide as it is high. */
    void paintTile(Surface surface, Box box);

    /** Two or three lines on how to play, shown when a game opens. */
    Text howToPlay();

    /** The illustrated rules and the game's own keys. Help adds the keys that all games share. */
    default List<HelpTopic> help() {
        return List.of(new HelpTopic(Text.NONE, howToPlay(), this::paintTile));
    }

    /**
     * The picture, in a box of 4 by 3, for an item of a {@link org.asobiba.core.option.Picker}.
     *
     * @param pickerKey which row it is in; {@link org.asobiba.core.option.Picker#LEVEL} for a step of the ladder
     * @param options as they would be with that item chosen
     */
    default Optional<Drawing> picture(String pickerKey, Options options) {
        return Optional.empty();
    }

    /** A field of its own for an option, in place of the one that the preference page would make. */
    default Optional<OptionField> field(String optionKey) {
        return Optional.empty();
    }

    /**
     * A dialog of its own. For a {@link org.asobiba.core.option.Picker}'s key, a last picture in that row opens it.
     * For an option's key, a button takes the place of the field on the preference page, and options with equal
     * choosers share one button.
     */
    default Optional<OptionChooser> chooser(String key) {
        return Optional.empty();
    }

    /**
     * Whether its board can open a file that is not a save, through {@link Board#onFiles}. This is called off the UI
     * thread.
     */
    default boolean opens(Path file) {
        return false;
    }

    /** A folder in the player's data for a plug-in's own files. It may not exist yet. */
    static Path dataFolder(String pluginId) {
        return DataFolder.path().resolve("plugin-data").resolve(pluginId);
    }
}
