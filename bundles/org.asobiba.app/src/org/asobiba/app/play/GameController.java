package org.asobiba.app.play;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.app.Appearance;
import org.asobiba.app.Commands;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.Notices;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Problem;
import org.asobiba.session.GameHost;
import org.asobiba.storage.Store;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.GameView;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.frame.FrameSite;
import org.asobiba.ui.frame.GameFrame;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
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
    private Optional<GameFrame> frame = Optional.empty();
    private Optional<Object> gamePart = Optional.empty();

    @Inject
    GameController(
            MPart part, GameRegistry registry, Store store, Appearance appearance, Notices notices, Commands commands) {
        installed = registry.require(part.getElementId().substring(ID_PREFIX.length()));
        this.store = store;
        this.appearance = appearance;
        this.notices = notices;
        this.commands = commands;
    }

    @PostConstruct
    void create(Composite parent, IEclipseContext context) {
        context.set(GameSite.class, this);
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
        frame().setFocus();
        gamePart.ifPresent(
                part -> host().guard().run(() -> ContextInjectionFactory.invoke(part, Focus.class, context, null)));
    }

    @Override
    public <M, V, E> void show(Composite parent, Function<Table<M, V>, Board<M, V, E>> boards) {
        frame = Optional.of(new GameFrame(notices.above(parent), installed.game(), store, this, boards));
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
    public void customise() {
        commands.run("preferences");
    }

    @Override
    public Text report(Throwable failure) {
        installed.report(failure);
        return Text.of(Problem.causeOf(failure));
    }
}
