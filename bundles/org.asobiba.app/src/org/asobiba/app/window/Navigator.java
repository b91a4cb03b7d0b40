package org.asobiba.app.window;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.play.GameController;
import org.asobiba.app.play.Services;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.storage.Store;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.frame.GameFrame;
import org.asobiba.ui.widgets.Sheet;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MStackElement;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.osgi.framework.FrameworkUtil;

/** Opens each game's own e4 part on demand, and closes it when its game is no longer on offer. */
public final class Navigator {
    private static final String SITE = GameSite.class.getName();

    private final IEclipseContext context;
    private final MWindow window;
    private final MPartStack stack;
    private final EModelService model;
    private final GameRegistry registry;
    private final Store store;

    @Inject
    Navigator(
            IEclipseContext context,
            MApplication application,
            EModelService model,
            GameRegistry registry,
            Store store) {
        this.context = context;
        this.model = model;
        this.registry = registry;
        this.store = store;
        window = application.getChildren().get(0);
        stack = (MPartStack) window.getChildren().get(0);
        registry.addListener(this::closeWithdrawn);
    }

    public Shell shell() {
        return (Shell) window.getWidget();
    }

    /** The game whose tab is in front. */
    public Optional<GameController> active() {
        return controllerOf(stack.getSelectedElement());
    }

    public List<GameController> openGames() {
        return stack.getChildren().stream()
                .map(Navigator::controllerOf)
                .flatMap(Optional::stream)
                .toList();
    }

    public void showHome() {
        activate(stack.getChildren().get(0));
    }

    /** Shows a game as it was left, or a new one. */
    public void open(InstalledGame installed) {
        partFor(installed).carryOn();
    }

    /** Resumes a saved game, or replays it if it is over. A missing game is a {@link BadInput}. */
    public void open(SavedGame saved) {
        partFor(registry.require(saved.gameId())).open(saved);
    }

    /** Starts the game of a deal code. A missing game or a bad option is a {@link BadInput}. */
    public void play(DealCode code) {
        InstalledGame installed = registry.require(code.gameId());
        Options options =
                code.variant().applyTo(installed.sheet(), store.settings().options(installed.game()));
        OptionTexts.checked(installed.game(), options);
        partFor(installed).deal(options, code.seed(), false);
    }

    /** Does something that may be refused, and tells the player if it is. */
    public void attempt(Runnable action) {
        try {
            action.run();
        } catch (BadInput e) {
            Sheet.tell(shell(), Messages.beside(GameRegistry.class).text("title"), e.reason());
        }
    }

    /** Brings a game's part to the front, with no game started in it if it is new. */
    public GameController partFor(InstalledGame installed) {
        MStackElement part = stack.getChildren().stream()
                .filter(open -> controllerOf(open)
                        .filter(game -> game.installed().equals(installed))
                        .isPresent())
                .findFirst()
                .orElseGet(() -> createPart(installed));
        // What a part's own class throws, e4 only logs.
        List<Throwable> logged = new CopyOnWriteArrayList<>();
        ILogListener witness =
                (status, source) -> Optional.ofNullable(status.getException()).ifPresent(logged::add);
        Platform.addLogListener(witness);
        try {
            activate(part);
        } finally {
            Platform.removeLogListener(witness);
        }
        GameController controller = controllerOf(part).orElseThrow();
        controller.ensureFrame((Composite) part.getWidget(), logged.stream().findFirst());
        return controller;
    }

    public void switchTab(int step) {
        List<MStackElement> tabs = stack.getChildren();
        activate(tabs.get(Math.floorMod(tabs.indexOf(stack.getSelectedElement()) + step, tabs.size())));
    }

    public void closeActive() {
        if (active().isPresent()) {
            close(stack.getSelectedElement());
        }
    }

    void play(WindowRequest.Play request) {
        InstalledGame installed = registry.require(request.gameId());
        Options options = request.options(installed.game(), store.settings().options(installed.game()));
        partFor(installed).playWith(options, request.seed().orElseGet(DealCode::freshSeed));
    }

    void pauseAll() {
        openGames().forEach(GameController::pause);
    }

    /** Pauses every game but the one in front. */
    public void pauseHidden() {
        Optional<GameController> front = active();
        openGames().stream().filter(game -> !front.equals(Optional.of(game))).forEach(GameController::pause);
    }

    void relabel() {
        for (MStackElement part : stack.getChildren()) {
            controllerOf(part)
                    .ifPresent(game ->
                            ((MPart) part).setLabel(game.installed().name().get()));
        }
    }

    private MStackElement createPart(InstalledGame installed) {
        MPart part = model.createModelElement(MPart.class);
        Class<?> type = installed.view().part();
        part.setElementId("org.asobiba.part." + installed.id());
        part.setContributionURI(
                "bundleclass://" + FrameworkUtil.getBundle(type).getSymbolicName() + "/" + type.getName());
        part.setLabel(installed.name().get());
        part.setCloseable(true);
        part.getTags().add(EPartService.REMOVE_ON_HIDE_TAG);
        part.getTransientData().put(SITE, new GameController(installed, Services.in(context)));
        stack.getChildren().add(part);
        return part;
    }

    private void closeWithdrawn() {
        for (MStackElement part : List.copyOf(stack.getChildren())) {
            if (controllerOf(part)
                    .filter(game -> !registry.games().contains(game.installed()))
                    .isPresent()) {
                close(part);
            }
        }
    }

    private void close(MStackElement part) {
        parts().hidePart((MPart) part, true);
    }

    private void activate(MStackElement part) {
        parts().activate((MPart) part, GameFrame.dialogOver(shell()).isEmpty());
    }

    private EPartService parts() {
        return window.getContext().get(EPartService.class);
    }

    private static Optional<GameController> controllerOf(@Nullable MStackElement part) {
        return part != null && part.getTransientData().get(SITE) instanceof GameController controller
                ? Optional.of(controller)
                : Optional.empty();
    }
}
