package org.asobiba.app.play;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.app.Appearance;
import org.asobiba.app.Commands;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.Notices;
import org.asobiba.app.stickers.StarCounts;
import org.asobiba.app.stickers.StickerBook;
import org.asobiba.app.table.Occupants;
import org.asobiba.app.table.TablePage;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Problem;
import org.asobiba.session.GameHost;
import org.asobiba.session.Session;
import org.asobiba.storage.Store;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.GameView;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.Sound;
import org.asobiba.ui.TabSite;
import org.asobiba.ui.Table;
import org.asobiba.ui.art.Sticker;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.frame.FrameSite;
import org.asobiba.ui.frame.GameFrame;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * The e4 object behind a game's tab. It makes the game's own part by injection, so that what that throws can be caught,
 * and joins its board to the frame.
 */
public final class GameController implements GameSite, FrameSite {
    static final String ID_PREFIX = "org.asobiba.part.";

    private final InstalledGame installed;
    private final Store store;
    private final Appearance appearance;
    private final Notices notices;
    private final Commands commands;
    private final GameRegistry registry;
    private final Navigator navigator;
    private Optional<GameFrame> frame = Optional.empty();
    private Optional<Object> gamePart = Optional.empty();
    private Optional<TablePage> table = Optional.empty();

    @Inject
    GameController(
            MPart part,
            GameRegistry registry,
            Store store,
            Appearance appearance,
            Notices notices,
            Commands commands,
            Navigator navigator) {
        this.registry = registry;
        this.navigator = navigator;
        installed = registry.require(part.getElementId().substring(ID_PREFIX.length()));
        this.store = store;
        this.appearance = appearance;
        this.notices = notices;
        this.commands = commands;
    }

    @PostConstruct
    void create(Composite parent, IEclipseContext context) {
        // On entering a panel with a name Orca reads its labels, which the board is about to say itself.
        // Later, since e4 names it once the part is made.
        parent.getDisplay().asyncExec(() -> {
            if (!parent.isDisposed()) {
                Widgets.name(parent, () -> Text.NONE);
            }
        });
        context.set(GameSite.class, this);
        context.set(GameView.class, installed.view());
        context.set(TabSite.class, new WindowSite(parent, store, navigator, notices, () -> host().guard()));
        new Guard(failure -> {
                    Stream.of(parent.getChildren()).forEach(Control::dispose);
                    show(parent, table -> {
                        throw new IllegalStateException(failure);
                    });
                })
                .run(() -> {
                    gamePart = Optional.of(
                            ContextInjectionFactory.make(installed.view().part(), context));
                    frame.orElseThrow(() -> new IllegalStateException("its part did not call GameSite.show"));
                });
    }

    @Focus
    void focus(IEclipseContext context) {
        table.ifPresentOrElse(TablePage::setFocus, frame()::setFocus);
        gamePart.ifPresent(
                part -> host().guard().run(() -> ContextInjectionFactory.invoke(part, Focus.class, context, null)));
    }

    @Override
    public <M, V, E> void show(Composite parent, Function<Table<M, V>, Board<M, V, E>> boards) {
        Composite pages = notices.above(parent);
        StackLayout stack = new StackLayout();
        pages.setLayout(stack);
        frame = Optional.of(new GameFrame(pages, installed.game(), store, this, boards));
        stack.topControl = frame().control();
    }

    public InstalledGame installed() {
        return installed;
    }

    public GameFrame frame() {
        return frame.orElseThrow();
    }

    public GameHost host() {
        return frame().host();
    }

    @Override
    public GameView view() {
        return installed.view();
    }

    @Override
    public Labels labels() {
        return installed.labels();
    }

    @Override
    public Drawing tile() {
        return installed.tile();
    }

    @Override
    public void play(Sound sound) {
        appearance.play(sound);
    }

    @Override
    public void playWav(byte[] wav) {
        appearance.playWav(wav);
    }

    @Override
    public List<Occupant> occupants(Session<?, ?, ?> session) {
        return new Occupants(installed.game(), store.people()).of(session.seats(), session.options());
    }

    @Override
    public boolean isForSmallChild() {
        return store.people().current().smallChild();
    }

    @Override
    public List<Sticker> stickersFor(int newStars) {
        int total = StarCounts.total(store, registry);
        return StickerBook.earnedBetween(total - newStars, total);
    }

    @Override
    public void showTable(boolean shown) {
        if (shown == table.isPresent()) {
            return;
        }
        Composite pages = frame().control().getParent();
        Optional<TablePage> old = table;
        table = shown
                ? Optional.of(new TablePage(
                        pages, installed, store, host(), this::leaveTable, () -> commands.run("preferences")))
                : Optional.empty();
        ((StackLayout) pages.getLayout()).topControl =
                table.map(TablePage::control).orElse(frame().control());
        pages.layout();
        table.ifPresentOrElse(TablePage::setFocus, frame()::setFocus);
        old.ifPresent(page -> page.control().dispose());
        navigator.tellAttention();
    }

    /** Whether the table to set hides the board. */
    boolean showsTable() {
        return table.isPresent();
    }

    private void leaveTable() {
        if (host().session().isPresent()) {
            showTable(false);
        } else {
            navigator.closeActive();
        }
    }

    @Override
    public void refuse(Text reason) {
        Sheet.tell(frame().shell(), labels().name(), reason);
    }

    @Override
    public Text report(Throwable failure) {
        installed.report(failure);
        return Text.of(Problem.causeOf(failure));
    }
}
