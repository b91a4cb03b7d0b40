package org.asobiba.akeome.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeRules;
import org.asobiba.akeome.model.AkeomeSettings;
import org.asobiba.akeome.model.AkeomeState;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.Word;
import org.asobiba.core.Outcome;
import org.asobiba.core.Player;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Spot;
import org.eclipse.swt.widgets.Shell;

/** A table with real rules and no window, on which time passes only when a test says so. */
final class PlainTable implements Table<AkeomeMove, AkeomeView> {
    final List<Text> refusals = new ArrayList<>();
    double tickFraction = 1;
    int cursor;
    boolean replay;
    Options options = Options.NONE;

    private final AkeomeRules rules;
    private AkeomeState state;

    /** The bottom rows of a well with no waves, as a deal writes them: 1 to 4 are あ, け, お and め. */
    PlainTable(String... rows) {
        rules = new AkeomeRules(new AkeomeSettings(
                new AkeomeSettings.Size(8, 10),
                Duration.ofMillis(100),
                new AkeomeSettings.Waves(21, 0, 0, 0),
                new AkeomeSettings.Celebration(10, 16, 3),
                50,
                new AkeomeSettings.Wording(Word.of("あけおめ"), Word.of("謹賀新年"))));
        state = rules.start("1 " + String.join("/", rows));
    }

    void tick(int count) {
        for (int done = 0; done < count; done++) {
            state = rules.tick(state).state();
        }
    }

    @Override
    public AkeomeView view() {
        return state.view();
    }

    @Override
    public Standing standing() {
        return rules.standing(state);
    }

    @Override
    public void play(int seat, AkeomeMove move) {
        Outcome<AkeomeState, AkeomeEvent> outcome = rules.play(state, seat, move);
        if (outcome instanceof Outcome.Step<AkeomeState, AkeomeEvent> step) {
            state = step.state();
        } else if (outcome instanceof Outcome.Refusal<AkeomeState, AkeomeEvent> refusal) {
            refusals.add(refusal.reason());
        }
    }

    @Override
    public double tickFraction() {
        return tickFraction;
    }

    @Override
    public void moveCursor(int cell) {
        cursor = cell;
    }

    @Override
    public List<Player> players() {
        return List.of(Player.PERSON);
    }

    @Override
    public boolean isReplay() {
        return replay;
    }

    @Override
    public <T> T option(Option<T> option) {
        return options.get(option);
    }

    @Override
    public OptionalInt best() {
        return OptionalInt.empty();
    }

    @Override
    public double readiness(int seat) {
        return 0;
    }

    @Override
    public OptionalDouble thinking(int seat) {
        return OptionalDouble.empty();
    }

    @Override
    public Tween animate(Duration delay, Duration length) {
        return Tween.DONE;
    }

    @Override
    public Tween linger(Duration length) {
        return Tween.DONE;
    }

    @Override
    public boolean reducesMotion() {
        return false;
    }

    @Override
    public Spot cardAnchor(int card) {
        return new Spot(0, 0);
    }

    @Override
    public void notice(Text text) {}

    @Override
    public void sound(Sound sound) {}

    @Override
    public void pause() {}

    @Override
    public void refresh() {}

    @Override
    public void startFrom(String deal, Map<String, String> options) {}

    @Override
    public void startWith(String optionKey, String value) {}

    @Override
    public Shell shell() {
        throw new UnsupportedOperationException("there is no window");
    }
}
