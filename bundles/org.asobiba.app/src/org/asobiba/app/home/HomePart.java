package org.asobiba.app.home;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.app.Commands;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledActivity;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.Notices;
import org.asobiba.app.Scroller;
import org.asobiba.app.people.PeopleActions;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.play.WarmUp;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Store;
import org.asobiba.storage.StoreListener;
import org.asobiba.ui.access.ArrowKeys;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.UiThread;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Home: who is playing, a tile for each game and activity on offer, and the day's deals. */
public final class HomePart {
    private static final Messages MESSAGES = Messages.beside(HomePart.class);

    private final GameRegistry registry;
    private final Store store;
    private final Navigator navigator;
    private final Commands commands;
    private final PeopleActions people;
    private final Composite page;
    private final Header header;
    private final Scroller scroller;
    private final DailyDealBar dailyDeals;
    private final PaintBudget budget;
    /** By their {@link InstalledGame} or {@link InstalledActivity}. */
    private final Map<Object, Tile> tiles = new LinkedHashMap<>();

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
            Notices notices,
            PeopleActions people) {
        this.registry = registry;
        this.store = store;
        this.navigator = navigator;
        this.commands = commands;
        this.people = people;
        page = notices.above(parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
        budget = new PaintBudget(page.getDisplay());
        header = new Header(page, store, registry, commands, people);
        scroller = new Scroller(page);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(scroller.control());
        dailyDeals = new DailyDealBar(page, store, budget, navigator::playDealOfTheDay);
        // The header and the bar take their heights from the page's size, which the layout must not cache.
        page.addListener(SWT.Resize, event -> page.layout(true));
        refresher = new Refresher(new UiThread(parent.getDisplay()));
    }

    @PostConstruct
    void start() {
        rebuild();
        registry.addListener(rebuild);
        store.addListener(refresher);
        page.getShell().addListener(SWT.Activate, event -> dailyDeals.refresh());
    }

    /** No timer waits for midnight: the date is read when Home or its window comes to the front. */
    @Focus
    void focus() {
        dailyDeals.refresh();
        lastChosen.map(Tile::control).orElse(scroller.content()).setFocus();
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
        List<InstalledActivity> activities = registry.activities().stream()
                .filter(InstalledActivity::isOnHome)
                .toList();
        tiles.keySet()
                .retainAll(Stream.concat(registry.shown().stream(), activities.stream())
                        .toList());
        List<Control> kept = tiles.values().stream().map(Tile::control).toList();
        Stream.of(content.getChildren()).filter(child -> !kept.contains(child)).forEach(Control::dispose);
        lastChosen = lastChosen.filter(tiles::containsValue);
        for (InstalledGame installed : registry.shown()) {
            placeTile(
                    installed,
                    installed.name(),
                    installed.tile(),
                    () -> TileSummary.of(store, installed),
                    () -> navigator.open(installed));
        }
        for (InstalledActivity installed : activities) {
            placeTile(
                    installed,
                    installed.name(),
                    installed.tile(),
                    () -> TileSummary.of(store, installed),
                    () -> navigator.open(installed));
        }
        if (tiles.isEmpty()) {
            showEmpty(content);
        } else {
            content.setLayout(new TileLayout());
        }
        scroller.fit();
        dailyDeals.setGames(registry.shown());
        refreshAroundTiles();
    }

    /** Puts a tile last, and makes it if it is new. */
    private void placeTile(Object key, Text name, Drawing picture, Supplier<TileSummary> summaries, Runnable open) {
        tiles.computeIfAbsent(key, absent -> {
                    Tile tile = new Tile(scroller.content(), name, picture, summaries, budget, () -> {
                        lastChosen = Optional.of(tiles.get(key));
                        open.run();
                    });
                    ArrowKeys.attach(tile.control(), page);
                    if (key instanceof InstalledGame game) {
                        WarmUp.attach(tile.control(), game, store);
                    }
                    return tile;
                })
                .control()
                .moveBelow(null);
    }

    private void refreshAroundTiles() {
        people.assignMissingFaces();
        header.refresh();
        dailyDeals.refresh();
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
                .applyTo(Widgets.withIcon(
                        Widgets.mainButton(content, MESSAGES.text("empty.action"), () -> commands.run("plugins")),
                        Icon.PLUGIN.in(Tint.INDIGO)));
    }

    /** Refreshes Home once for a burst of changes, such as a result for each of four seats. */
    private final class Refresher implements StoreListener {
        private final UiThread ui;
        private final AtomicBoolean pending = new AtomicBoolean();

        Refresher(UiThread ui) {
            this.ui = ui;
        }

        @Override
        public void gameChanged(String gameId) {
            schedule();
        }

        @Override
        public void peopleChanged() {
            schedule();
        }

        @Override
        public void settingsChanged() {
            schedule();
        }

        private void schedule() {
            if (!pending.getAndSet(true)) {
                ui.execute(() -> {
                    pending.set(false);
                    if (!page.isDisposed()) {
                        tiles.values().forEach(Tile::refresh);
                        refreshAroundTiles();
                    }
                });
            }
        }
    }
}
