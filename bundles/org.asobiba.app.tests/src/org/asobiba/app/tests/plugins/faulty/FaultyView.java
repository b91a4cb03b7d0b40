package org.asobiba.app.tests.plugins.faulty;

import jakarta.annotation.PostConstruct;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Board;
import org.asobiba.ui.Describer;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.OptionField;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Composite;

/** One blank cell. */
public final class FaultyView implements GameView, Painter<Integer, Integer>, Describer<Integer, Integer> {
    public FaultyView() {
        Fault.VIEW_COMPONENT.reach();
    }

    @Override
    public String gameId() {
        Fault.VIEW_ID.reach();
        return Fault.STRAY_VIEW.isArmed() ? "fawlty" : "faulty";
    }

    @Override
    public Class<?> part() {
        return Part.class;
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        Fault.TILE.reach();
    }

    @Override
    public Text howToPlay() {
        return Text.of("Click.");
    }

    @Override
    public List<HelpTopic> help() {
        Fault.HELP.reach();
        Text body = locale -> {
            Fault.HELP_TEXT.reach();
            return "Click.";
        };
        return List.of(new HelpTopic(Text.of("The rule"), body, (surface, box) -> Fault.HELP_PICTURE.reach()));
    }

    @Override
    public Optional<OptionField> field(String optionKey) {
        Fault.FIELD.reach();
        return "own".equals(optionKey) ? Optional.of(FaultyView::createField) : Optional.empty();
    }

    private static Consumer<String> createField(Composite parent, Consumer<String> chosen) {
        Widgets.button(parent, Text.of("Own field"), () -> {
            Fault.FIELD_CLICK.reach();
            chosen.accept("true");
        });
        Fault.FIELD_CREATE.reach();
        return value -> Fault.FIELD_SHOW.reach();
    }

    @Override
    public Grid layout(Integer clicks, Box area) {
        return Grid.fit(area, 1, 1, 1, 0);
    }

    @Override
    public void paint(Surface surface, Scene<Integer> scene) {
        Fault.PAINT.reach();
    }

    @Override
    public Text cell(Integer clicks, int cell) {
        return Text.of(cell);
    }

    @Override
    public Text status(Integer clicks) {
        return Text.of(clicks);
    }

    @Override
    public List<ScoreCard> cards(Integer clicks) {
        return List.of();
    }

    public static final class Part {
        @PostConstruct
        void create(Composite parent, GameSite site) {
            Fault.PART.reach();
            FaultyView view = new FaultyView();
            site.<Integer, Integer, Integer>show(
                    parent, table -> new Board<>(view, InputMapper.picking(cell -> table.play(0, cell)), view));
        }
    }
}
