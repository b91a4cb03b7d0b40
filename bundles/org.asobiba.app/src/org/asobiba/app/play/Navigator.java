package org.asobiba.app.play;

import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledActivity;
import org.asobiba.app.InstalledGame;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.Attention;
import org.asobiba.session.GameHost;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;
import org.asobiba.storage.StoreListener;
import org.asobiba.ui.frame.GameFrame;
import org.asobiba.ui.widgets.Sheet;
import org.eclipse.e4.ui.di.UISynchronize;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MStackElement;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Shell;

/** Opens the e4 part of each game or activity on demand, and closes it when that is no longer on offer. */
public final class Navigator {

    private final MWindow window;
    private final MPartStack stack;
    private final EModelService model;
    private final GameRegistry registry;
    private final Store store;
    private Optional<AttentionTracker> attention = Optional.empty();

    @Inject
    Navigator(MApplication application, EModelService model, GameRegistry registry, Store store, UISynchronize ui) {

        this.model = model;
        this.registry = registry;
        this.store = store;
        window = application.getChildren().get(0);
        stack = (MPartStack) window.getChildren().get(0);
        registry.addListener(this::closeWithdrawn);
        store.addListener(new StoreListener() {
            @Override
            public void peopleChanged() {
                ui.asyncExec(Navigator.this::closeWithdrawn);
            }
        });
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

    /** The activity whose tab is in front. */
    public Optional<ActivityController> activeActivity() {
        return activityOf(stack.getSelectedElement());
    }

    public boolean isAtHome() {
        return active().isEmpty() && activeActivity().isEmpty();
    }

    public void showHome() {
        activate(stack.getChildren().get(0));
    }

    /** Shows a game as it was left, or a new one. */
    public void open(InstalledGame installed) {
        partFor(installed).host().carryOn();
    }

    /** Brings an activity's tab to the front. */
    public ActivityController open(InstalledActivity installed) {
        closeWithdrawn();
        MStackElement part = stack.getChildren().stream()
                .filter(open -> activityOf(open)
                        .filter(tab -> tab.installed().equals(installed))
                        .isPresent())
                .findFirst()
                .orElseGet(() -> createPart(installed.id(), installed.name(), ActivityController.class));
        activate(part);
        tellAttention();
        return activityOf(part).orElseThrow();
    }

    /** Shows an activity and hands it a request. A missing activity is a {@link BadInput}. */
    void openActivity(String id, Object request) {
        open(registry.findActivity(id)
                        .orElseThrow(() ->
                                new BadInput(Messages.beside(GameRegistry.class).text("game.missing", id))))
                .tell(tab -> tab.receive(request));
    }

    /** Shows a game as it was left, or a new one. A missing game is a {@link BadInput}. */
    void openGame(String gameId) {
        open(registry.require(gameId));
    }

    /** Starts one game as {@link TabSite#startGame} says. A missing game or a bad option is a {@link BadInput}. */
    void startGame(String gameId, String level, Map<String, String> changes, String deal) {
        InstalledGame installed = registry.require(gameId);
        OptionSheet sheet = installed.sheet();
        play(
                installed,
                stored -> OptionTexts.read(sheet, level.isEmpty() ? stored : sheet.atStep(stored, level), changes),
                (host, options) -> host.startOnce(options, deal));
    }

    /** Resumes a saved game, or replays it if it is over. A missing game is a {@link BadInput}. */
    public void open(SavedGame saved) {
        partFor(registry.require(saved.gameId())).host().open(saved);
    }

    /** Starts the game of a deal code. A missing game or a bad option is a {@link BadInput}. */
    public void play(DealCode code) {
        InstalledGame installed = registry.require(code.gameId());
        play(
                installed,
                stored -> code.variant().applyTo(installed.sheet(), stored),
                (host, options) -> host.deal(options, code.seed()));
    }

    /** Starts the game that a command line asked for. A missing game or a bad option is a {@link BadInput}. */
    public void play(WindowRequest.Play request) {
        InstalledGame installed = registry.require(request.gameId());

        play(
                installed,
                stored -> request.options(installed.game(), stored),
                (host, options) -> host.playWith(options, request.seed()));
    }

    public void playDealOfTheDay(InstalledGame installed) {
        partFor(installed).host().dealOfTheDay(LocalDate.now());
    }

    /** Does something that may be refused, and tells the player if it is. */
    public void attempt(Runnable action) {
        try {
            action.run();
        } catch (BadInput e) {
            refuse(e.reason());
        }
    }

    /** Tells the player why something cannot be done. */
    public void refuse(Text reason) {
        Sheet.tell(shell(), Messages.beside(GameRegistry.class).text("title"), reason);
    }

    /** Brings a game's part to the front, with no game started in it if it is new. */
    public GameController partFor(InstalledGame installed) {
        closeWithdrawn();
        MStackElement part = stack.getChildren().stream()
                .filter(open -> controllerOf(open)
                        .filter(game -> game.installed().equals(installed))
                        .isPresent())
                .findFirst()
                .orElseGet(() -> createPart(installed.id(), installed.name(), GameController.class));
        activate(part);
        tellAttention();
        return controllerOf(part).orElseThrow();
    }

    public void switchTab(int step) {
        List<MStackElement> tabs = stack.getChildren();
        activate(tabs.get(Math.floorMod(tabs.indexOf(stack.getSelectedElement()) + step, tabs.size())));
    }

    public void closeActive() {
        if (!isAtHome()) {
            close(stack.getSelectedElement());
        }
    }

    /** Has the games follow the player's attention, once the window exists. */
    public void followAttention(Shell shell) {
        attention = Optional.of(new AttentionTracker(shell, this::tellAttention));
    }

    /** Tells each tab whether the player is looking at it. */
    public void tellAttention() {
        Attention now = attention.map(AttentionTracker::now).orElse(Attention.PRESENT);
        openGames()
                .forEach(game -> game.host()
                        .attend(active().equals(Optional.of(game)) && !game.showsTable() ? now : Attention.AWAY));
        for (MStackElement part : stack.getChildren()) {
            activityOf(part)
                    .ifPresent(tab -> tab.setShown(part == stack.getSelectedElement() && !shell().getMinimized()));
        }
    }

    public void relabel() {
        for (MStackElement part : stack.getChildren()) {
            controllerOf(part)
                    .ifPresent(game ->
                            ((MPart) part).setLabel(game.installed().name().get()));
            activityOf(part)
                    .ifPresent(tab ->
                            ((MPart) part).setLabel(tab.installed().name().get()));
        }
    }

    /** Refuses bad options before any tab opens. A game that throws is left to say so in its tab. */
    private void play(InstalledGame installed, UnaryOperator<Options> change, BiConsumer<GameHost, Options> start) {
        Options stored = installed.ask(() -> store.settings().options(installed.game()), Options.NONE);
        Guard guard = new Guard(failure -> {
            if (failure instanceof BadInput refusal) {
                throw refusal;
            }
        });
        Options options = guard.get(() -> OptionTexts.checked(installed.game(), change.apply(stored)), stored);
        start.accept(partFor(installed).host(), options);
    }

    private MStackElement createPart(String id, Text name, Class<?> controller) {
        MPart part = model.createModelElement(MPart.class);
        part.setElementId(GameController.ID_PREFIX + id);
        part.setContributionURI("bundleclass://org.asobiba.app/" + controller.getName());
        part.setLabel(name.get());
        part.setCloseable(true);
        part.getTags().add(EPartService.REMOVE_ON_HIDE_TAG);

        stack.getChildren().add(part);
        return part;
    }

    /** Closes the tabs of games and activities that have gone, and of a person who is no longer playing. Their games are saved. */
    private void closeWithdrawn() {
        PersonId person = store.people().current().id();
        for (MStackElement part : List.copyOf(stack.getChildren())) {
            if (controllerOf(part)
                            .filter(game -> !registry.games().contains(game.installed())
                                    || !game.host().owner().equals(person))
                            .isPresent()
                    || activityOf(part)
                            .filter(tab -> !registry.activities().contains(tab.installed())
                                    || !tab.owner().equals(person))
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

    private static Optional<ActivityController> activityOf(@Nullable MStackElement part) {
        return part instanceof MPart tab && tab.getObject() instanceof ActivityController controller
                ? Optional.of(controller)
                : Optional.empty();
    }

    private static Optional<GameController> controllerOf(@Nullable MStackElement part) {
        return part instanceof MPart tab && tab.getObject() instanceof GameController controller
                ? Optional.of(controller)
                : Optional.empty();
    }
}
