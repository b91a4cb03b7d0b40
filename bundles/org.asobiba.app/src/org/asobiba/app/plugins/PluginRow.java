package org.asobiba.app.plugins;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.Scroller;
import org.asobiba.app.TextClipboard;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Plugin;
import org.asobiba.plugins.PluginInfo;
import org.asobiba.plugins.Problem;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.RoundedPicture;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** One plug-in's card in the manager. */
final class PluginRow {
    private static final Messages MESSAGES = PluginManagerDialog.MESSAGES;
    /** A jigsaw piece, for a plug-in that cannot paint its own picture. */
    private static final Shape PIECE = Shape.from(10, 30)
            .lineTo(34, 30)
            .curveTo(20, 0, 64, 0, 50, 30)
            .lineTo(74, 30)
            .lineTo(74, 54)
            .curveTo(104, 40, 104, 84, 74, 70)
            .lineTo(74, 94)
            .lineTo(10, 94)
            .lineTo(10, 70)
            .curveTo(40, 84, 40, 40, 10, 54)
            .closed();

    private final GameRegistry registry;
    private final Composite card;
    private final Canvas picture;
    private final Label name;
    private final Composite games;
    private final Map<String, Button> gameBoxes = new LinkedHashMap<>();
    private final Label facts;
    private final Label problem;
    private final Button toggle;
    private final Button uninstall;
    private final Button copy;
    private Plugin plugin;

    PluginRow(Composite parent, Plugin first, GameRegistry registry, PluginActions actions) {
        this.registry = registry;
        plugin = first;
        card = new Composite(parent, SWT.NONE);
        Style.of(card).ground(Tint.PANEL);
        int space = Widgets.ems(parent, 0.7);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(card);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(space, space)
                .spacing(space, space / 2)
                .applyTo(card);
        Theme.of(card).paint(card, PluginRow::paintCorners);

        picture = Widgets.picture(card, this::paintPicture);
        GridDataFactory.swtDefaults()
                .hint(Widgets.ems(card, 9), Widgets.ems(card, 4.8))
                .applyTo(picture);
        Composite words = column(true);
        name = wide(Widgets.heading(words, Text.NONE));
        facts = wide(Widgets.note(words, Text.NONE));
        Composite buttons = column(false);
        toggle = button(buttons, () -> actions.setEnabled(plugin, plugin.state() == Plugin.State.OFF));
        uninstall = button(buttons, () -> actions.uninstall(plugin));
        games = new Composite(card, SWT.NONE);
        RowLayoutFactory.fillDefaults().wrap(true).spacing(space).applyTo(games);
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .grab(true, false)
                .hint(Scroller.NARROW, SWT.DEFAULT)
                .applyTo(games);
        ((RowLayout) games.getLayout()).center = true;
        Widgets.note(games, MESSAGES.text("shown"));
        problem = Widgets.warning(card, Text.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .span(2, 1)
                .hint(1, SWT.DEFAULT)
                .applyTo(problem);
        copy = button(card, this::copyDetails);
        Widgets.say(uninstall, MESSAGES.text("uninstall"));
        Widgets.say(copy, MESSAGES.text("copy"));
    }

    Control control() {
        return card;
    }

    void focus() {
        if (!card.isDisposed() && card.getParent().getParent() instanceof ScrolledComposite list) {
            toggle.setFocus();
            list.showControl(card);
        }
    }

    void show(Plugin now) {
        plugin = now;
        PluginInfo info = now.info();
        Text state = MESSAGES.text(
                switch (now.state()) {
                    case ON -> "state.on";
                    case OFF -> "state.off";
                    case FAILED -> "state.failed";
                });
        Text version = info.version().isEmpty() ? Text.NONE : MESSAGES.text("version.short", info.version());
        Widgets.say(name, info.name());
        showGames(info.games(), now.state() == Plugin.State.ON);
        Widgets.say(facts, Text.join("  ·  ", List.of(state, version, info.provider())));
        Widgets.say(problem, now.problem().map(Problem::summary).orElse(Text.NONE));
        Widgets.say(toggle, MESSAGES.text(now.state() == Plugin.State.OFF ? "switch-on" : "switch-off"));
        Style.of(toggle).primary(now.state() == Plugin.State.OFF);
        include(problem, now.problem().isPresent());
        include(copy, now.problem().filter(known -> !known.details().isEmpty()).isPresent());
        include(uninstall, now.fromPack());
        picture.redraw();
    }

    private void showGames(Map<String, Text> names, boolean running) {
        if (!gameBoxes.keySet().equals(names.keySet())) {
            gameBoxes.values().forEach(Button::dispose);
            gameBoxes.clear();
        }
        names.forEach((id, gameName) -> {
            Button box = gameBoxes.computeIfAbsent(id, this::gameBox);
            Widgets.say(box, gameName);
            box.setSelection(!registry.isHidden(id));
            if (box.getEnabled() != running) {
                box.setEnabled(running);
                box.reskin(SWT.NONE);
            }
        });
        include(games, !names.isEmpty());
    }

    private Button gameBox(String gameId) {
        Button box = new Button(games, SWT.CHECK);
        box.addListener(SWT.Selection, event -> registry.setHidden(gameId, !box.getSelection()));
        return box;
    }

    private void paintPicture(Surface surface, Box box) {
        // A tile that throws is reported, which repaints this row; it must not be asked again.
        Optional<InstalledGame> installed = plugin.info().games().keySet().stream()
                .filter(game -> plugin.problem().isEmpty())
                .flatMap(game -> registry.find(game).stream())
                .findFirst();
        if (installed.isPresent()) {
            new RoundedPicture(installed.get(), installed.get().tile(), radius(box)).draw(surface, box);
        } else {
            surface.fill(Shape.rounded(box, radius(box)), Tint.SUNKEN);
            Tint ink = plugin.problem().isPresent() ? Tint.VERMILION : Tint.MUTED;
            surface.fill(PIECE.fitted(box.fit(1).scaled(0.6)), ink.faded(0.6));
        }
    }

    private static double radius(Box box) {
        return box.size() / 10;
    }

    private static void paintCorners(Surface surface, Box box) {
        surface.fill(box, Tint.PAPER);
        Shape outline = Shape.rounded(box.inset(0.5), 10);
        surface.fill(outline, Tint.PANEL);
        surface.stroke(outline, Tint.LINE, 1);
    }

    private void copyDetails() {

        String details = plugin.id() + " " + plugin.info().version() + "\n"
                + plugin.problem().map(Problem::details).orElse("");
        new TextClipboard(card.getDisplay()).put(details);
    }

    private Composite column(boolean grows) {
        Composite column = new Composite(card, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(grows, false)
                .applyTo(column);
        GridLayoutFactory.fillDefaults().spacing(0, Widgets.ems(card, 0.1)).applyTo(column);
        return column;
    }

    /** Every row has the same buttons, so screen readers are told whose they are. */
    private Button button(Composite parent, Runnable pressed) {
        Button button = Widgets.button(parent, Text.NONE, pressed);
        GridDataFactory.swtDefaults()
                .hint(Widgets.ems(card, 10.5), Widgets.ems(card, 2.5))
                .applyTo(button);
        Widgets.name(button, () -> Text.join(": ", List.of(plugin.info().name(), Text.of(button.getText()))));
        return button;
    }

    private static Label wide(Label label) {
        GridDataFactory.fillDefaults().grab(true, false).applyTo(label);
        return label;
    }

    private static void include(Control control, boolean shown) {
        ((GridData) control.getLayoutData()).exclude = !shown;
        control.setVisible(shown);
    }
}
