package org.asobiba.app;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.core.Game;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.text.Text;
import org.asobiba.ui.GameView;
import org.asobiba.ui.draw.Drawing;

/**
 * A game whose rules and view are both here. Outside the game's own part, all calls into its plug-in go through this,
 * so that a failure spoils nothing that belongs to the others.
 */
public final class InstalledGame {
    private final Game<?, ?, ?> game;
    private final GameView view;
    private final String id;
    private final int place;
    private final OptionSheet sheet;
    private final Labels labels;
    private final Drawing tile;
    private final Consumer<Throwable> failed;
    private final Set<String> reported = ConcurrentHashMap.newKeySet();

    /** Asks once for what never changes. If that throws, the game is not offered. */
    InstalledGame(Game<?, ?, ?> game, GameView view, Consumer<Throwable> failed) {
        this.game = game;
        this.view = view;
        this.failed = failed;
        id = game.id();
        place = game.place();
        sheet = Objects.requireNonNull(game.sheet());
        labels = new Labels(game.messages(), id, this::reportOnce);
        tile = guarded(view::paintTile);
    }

    public String id() {
        return id;
    }

    /** Its rules and options. Call them inside {@link #ask}, or under the guard of the game's part. */
    public Game<?, ?, ?> game() {
        return game;
    }

    /** Its looks. Call them inside {@link #ask}, or under the guard of the game's part. */
    public GameView view() {
        return view;
    }

    public OptionSheet sheet() {
        return sheet;
    }

    public Labels labels() {
        return labels;
    }

    public Text name() {
        return labels.name();
    }

    /** Nothing where the level makes no difference, as between two people whose game's levels are the computer's. */
    public Text levelName(Options options) {
        return ask(() -> Lineups.levelOf(game, options), Optional.of(Level.CUSTOM))
                .map(labels::level)
                .orElse(Text.NONE);
    }

    /** The picture on its tile. It is the same object each time, so it can be the key of a sprite. */
    public Drawing tile() {
        return tile;
    }

    /** The plug-in's answer, or else the given one once the failure has been reported. */
    public <T> T ask(Supplier<T> question, T otherwise) {
        return new Guard(this::reportOnce).get(() -> Objects.requireNonNull(question.get()), otherwise);
    }

    /** Words of the plug-in's, which it works out only when they are shown. */
    public Text words(Supplier<Text> words) {
        return locale -> ask(() -> words.get().in(locale), "");
    }

    public Drawing guarded(Drawing drawing) {
        return (surface, box) -> new Guard(this::reportOnce).run(() -> drawing.draw(surface, box));
    }

    /** Logs what the game threw, and has the plug-in manager show it. */
    public void report(Throwable failure) {
        failed.accept(failure);
    }

    int place() {
        return place;
    }

    /** A report repaints the plug-in manager, which would meet the same failure again. */
    private void reportOnce(Throwable failure) {
        if (reported.add(failure.getClass().getName())) {
            report(failure);
        }
    }
}
