package org.asobiba.app.home;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.app.Commands;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.Notices;
import org.asobiba.app.Scroller;
import org.asobiba.app.play.Navigator;
import org.asobiba.core.text.Messages;
import org.asobiba.storage.Store;
import org.asobiba.storage.StoreListener;
import org.asobiba.ui.frame.UiThread;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Home: a tile for each game on offer. */
public final class HomePart {
    static final Messages MESSAGES = Messages.beside(HomePart.class);

    private final GameRegistry registry;
    private final Store store;
    private final Navigator navigator;
    private final Commands commands;
    private final Scroller scroller;
    private final PaintBudget budget;
    private final Map<InstalledGame, Tile> tiles = new LinkedHashMap<>();
    private final Runnable rebuild = this::rebuild;
    private final StoreListener refresher;
    private Optional<Tile> lastChosen = Optional.empty();

    @Inject
    HomePart(
            Composite parent,
            GameRegistry registry,
            Store store,
            Navigator navigator,
            Commands commands,
            Notices notices) {
        this.registry = registry;
        this.store = store;
        this.navigator = navigator;
        this.commands = commands;
        Composite page = notices.above(parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
        Header.create(page, commands);
        scroller = new Scroller(page);
        budget = new PaintBudget(page.getDisplay());
        GridDataFactory.fillDefaults().grab(true, true).applyTo(scroller.control());
        UiThread ui = new UiThread(parent.getDisplay());
        refresher = new StoreListener() {
            @Override
            public void gameChanged(String gameId) {
                settingsChanged();
            }

            @Override
            public void settingsChanged() {
                ui.execute(() -> tiles.values().forEach(Tile::refresh));
            }
        };
    }

    @PostConstruct
    void start() {
        rebuild();
        registry.addListener(rebuild);
        store.addListener(refresher);
    }

    @Focus
    void focus() {
        lastChosen
                .filter(tiles::containsValue)
                .map(Tile::control)
                .orElse(scroller.content())
                .setFocus();
    }

    @PreDestroy
    void stop() {
        registry.removeListener(rebuild);
        store.removeListener(refresher);
        tiles.clear();
    }

    /** Tiles that stay are kept, with their pictures and the focus. */
    private void rebuild() {
        Composite content = scroller.content();
        tiles.keySet().retainAll(registry.shown());
        List<Control> kept = tiles.values().stream().map(Tile::control).toList();
        Stream.of(content.getChildren()).filter(child -> !kept.contains(child)).forEach(Control::dispose);
        lastChosen = lastChosen.filter(tiles::containsValue);
        for (InstalledGame installed : registry.shown()) {
            Tile tile = tiles.computeIfAbsent(
                    installed,
                    added -> new Tile(content, added, store, budget, () -> {
                        lastChosen = Optional.of(tiles.get(added));
                        navigator.open(added);
                    }));
            tile.control().moveBelow(null);
        }
        if (tiles.isEmpty()) {
            showEmpty(content);
        } else {
            content.setLayout(new TileLayout());
        }
        scroller.fit();
    }

    private void showEmpty(Composite content) {
        GridLayoutFactory.fillDefaults()
                .margins(0, Widgets.ems(content, 6))
                .spacing(0, Widgets.ems(content, 1))
                .applyTo(content);
        GridDataFactory centred =
                GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).grab(true, false);
        centred.applyTo(Widgets.heading(content, MESSAGES.text("empty")));
        centred.applyTo(Widgets.label(content, MESSAGES.text("empty.body")));
        centred.hint(Widgets.ems(content, 16), Widgets.ems(content, 3))
                .applyTo(Widgets.mainButton(content, MESSAGES.text("empty.action"), () -> commands.run("plugins")));
    }
}
