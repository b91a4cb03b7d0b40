package org.asobiba.app.tests;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.app.Appearance;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.GeneralOptions;
import org.asobiba.app.InstalledActivity;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.play.Navigator;
import org.asobiba.cli.launch.GameSource;
import org.asobiba.cli.launch.WindowOpener;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.option.Options;
import org.asobiba.storage.People;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonColour;
import org.asobiba.storage.PersonFace;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.PersonRecord;
import org.asobiba.storage.Store;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** The real application, started once for all tests. Its methods are for the test's thread. */
public final class App {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final ScheduledExecutorService NUDGER = Executors.newSingleThreadScheduledExecutor();
    private static @Nullable App running;

    private final Display display;
    private final IEclipseContext context;
    private final Consumer<WindowRequest> launches;
    private final List<IStatus> errors = new CopyOnWriteArrayList<>();

    private App(Display display, IEclipseContext context, Consumer<WindowRequest> launches) {
        this.display = display;
        this.context = context;
        this.launches = launches;
        Platform.addLogListener((status, plugin) -> {
            if (status.matches(IStatus.ERROR)) {
                errors.add(status);
            }
        });
    }

    static synchronized App running() {
        App app = running;
        if (app == null) {
            app = start();
            running = app;
        }
        return app;
    }

    private static App start() {
        Locale.setDefault(Locale.ENGLISH);
        osgi(GameSource.class).start();
        CompletableFuture<Consumer<WindowRequest>> started = new CompletableFuture<>();
        Thread thread =
                new Thread(() -> osgi(WindowOpener.class).open(new WindowRequest.Home(), started::complete), "ui");
        thread.setDaemon(true);
        thread.start();
        Consumer<WindowRequest> launches =
                started.orTimeout(2, TimeUnit.MINUTES).join();
        return new App(
                Display.findDisplay(thread),
                osgi(IWorkbench.class).getApplication().getContext(),
                launches);
    }

    public static <T> T osgi(Class<T> service) {
        BundleContext bundles = FrameworkUtil.getBundle(Platform.class).getBundleContext();
        return bundles.getService(bundles.getServiceReference(service));
    }

    /** Something from the e4 context, such as the Store, the Navigator or the GameRegistry. */
    public <T> T service(Class<T> type) {
        return context.get(type);
    }

    public Display display() {
        return display;
    }

    public Shell shell() {
        return service(Navigator.class).shell();
    }

    /** Asks something on the UI thread. */
    public <T> T get(Supplier<T> question) {
        // While a native dialog runs, SWT on GTK can miss the wake-up for a message. Another message wakes it.
        Future<?> nudges = NUDGER.scheduleWithFixedDelay(() -> display.asyncExec(() -> {}), 1, 1, TimeUnit.SECONDS);
        try {
            return display.syncCall(question::get);
        } finally {
            nudges.cancel(false);
        }
    }

    /** Does something on the UI thread. It must not open a dialog, or this would wait for the dialog to close. */
    public void run(Runnable action) {
        get(() -> {
            action.run();
            return true;
        });
    }

    /** Waits until something is so on the UI thread. */
    public void await(String what, BooleanSupplier condition) {
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (!get(condition::getAsBoolean)) {
            if (System.nanoTime() - end > 0) {
                throw new AssertionError("Waited in vain for " + what + ". On show: " + get(() -> wordsIn(front())));
            }
            sleep(Duration.ofMillis(10));
        }
    }

    public static void sleep(Duration length) {
        try {
            Thread.sleep(length.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Does what a second launch would. */
    public void launch(WindowRequest request) {
        launches.accept(request);
        run(() -> {});
    }

    /** Starts a game as {@code asobiba play} does. A setting is {@code KEY=VALUE}, and {@code level} is a key too. */
    public GameDriver play(String gameId, long seed, String... settings) {
        Map<String, String> sets = new LinkedHashMap<>();
        Stream.of(settings).map(each -> each.split("=", 2)).forEach(pair -> sets.put(pair[0], pair[1]));
        Optional<String> level = Optional.ofNullable(sets.remove("level"));
        launch(new WindowRequest.Play(gameId, level, OptionalLong.of(seed), sets));
        return game(gameId);
    }

    /** The game in front, once it is this one and has the keyboard. */
    public GameDriver game(String gameId) {
        Navigator navigator = service(Navigator.class);
        await(
                gameId + " in front",
                () -> navigator
                        .active()
                        .filter(game -> game.installed().id().equals(gameId)
                                && game.host().session().isPresent())
                        .filter(game -> game.frame().board().control().isFocusControl())
                        .isPresent());
        settle();
        return new GameDriver(this, get(() -> navigator.active().orElseThrow()));
    }

    /** Presses keys by their X names, as in {@code ctrl+n}, {@code Right} or {@code space}. */
    public void keys(String... keys) {
        xdotool("key --delay 5 " + String.join(" ", keys));
    }

    public void type(String text) {
        Xdotool.run(List.of("type", "--delay", "5", text));
        settle();
    }

    /** Runs xdotool with arguments that are split at spaces, and lets the window take the events. */
    public void xdotool(String arguments) {
        Xdotool.run(List.of(arguments.split(" ")));
        settle();
    }

    public void click(Control control) {
        Point at = get(() -> control.toDisplay(control.getSize().x / 2, control.getSize().y / 2));
        xdotool("mousemove " + at.x + " " + at.y + " click --delay 0 1");
    }

    /** Clicks the button whose words begin so, in the window or dialog in front. */
    public void click(String words) {
        click(find(Button.class, button -> button.getText().startsWith(words)));
    }

    /** Waits for a visible control in the window or dialog in front. */
    public <T extends Control> T find(Class<T> type, Predicate<T> test) {
        Supplier<Optional<T>> search = () -> visibleIn(front())
                .filter(type::isInstance)
                .map(type::cast)
                .filter(test)
                .findFirst();
        await("a " + type.getSimpleName(), () -> search.get().isPresent());
        return get(search).orElseThrow();
    }

    /** Waits for a label or a button in front that holds these words. */
    public void awaitWords(String words) {
        await("“" + words + "”", () -> wordsIn(front()).contains(words));
    }

    public Shell dialog(String title) {
        await(
                "the dialog " + title,
                () -> display.getActiveShell() == front() && front().getText().equals(title) && front() != shell());
        settle();
        return get(this::front);
    }

    public void awaitNoDialog() {
        await("the dialogs to close", () -> front() == shell() && display.getActiveShell() == shell());
    }

    /** The errors logged since the last call. A test that expects one takes it, or else fails for it. */
    public List<IStatus> takeErrors() {
        List<IStatus> taken = List.copyOf(errors);
        errors.removeAll(taken);
        return taken;
    }

    /** The words of every visible label and button under a control. For the UI thread. */
    public static String wordsIn(Control root) {
        return visibleIn(root)
                .map(each -> each instanceof Label label
                        ? label.getText()
                        : each instanceof Button button ? button.getText() : "")
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(" | "));
    }

    /** A control and all that is visible under it. For the UI thread. */
    public static Stream<Control> visibleIn(Control root) {
        Stream<Control> children = root instanceof Composite parent ? Stream.of(parent.getChildren()) : Stream.empty();
        return Stream.concat(
                Stream.of(root), children.filter(Control::getVisible).flatMap(App::visibleIn));
    }

    /** Back to Home, with no dialog, no tab, no game in progress and every setting at its default. */
    public void reset() {
        Xdotool.run(List.of("mouseup", "1"));
        run(() -> shell().setMinimized(false));
        closeDialogs();
        Store store = service(Store.class);
        run(() -> {
            Navigator navigator = service(Navigator.class);
            navigator.showHome();
            for (navigator.switchTab(1); !navigator.isAtHome(); navigator.switchTab(1)) {
                navigator.closeActive();
                navigator.showHome();
            }
            leaveOnlyTheFirstPerson(store.people());
            for (InstalledGame installed : service(GameRegistry.class).games()) {
                store.saves().abandon(installed.id());
                store.statistics().reset(installed.id());
                store.settings().setLastTable(installed.id(), List.of());
                store.settings()
                        .setOptions(installed.game(), installed.game().sheet().defaults());
            }
            for (InstalledActivity installed : service(GameRegistry.class).activities()) {
                PersonRecord record = store.record(PersonId.FIRST, installed.id());
                record.update(record.entries().keySet().stream().collect(Collectors.toMap(key -> key, key -> "")));
            }
            GeneralOptions.write(store, Options.NONE);
            service(Appearance.class).restore();
        });
    }

    private static void leaveOnlyTheFirstPerson(People people) {
        people.restore(PersonId.FIRST);
        people.choose(PersonId.FIRST);
        people.list().stream()
                .map(Person::id)
                .filter(id -> !id.equals(PersonId.FIRST))
                .forEach(people::remove);
        people.clearOnlyName();
        people.update(new Person(PersonId.FIRST, "", PersonFace.UNCHOSEN, PersonColour.BLUE, false));
    }

    /** Closes every dialog, and gives the window the keyboard. */
    public void closeDialogs() {
        await("the dialogs to close", () -> {
            if (front() != shell()) {
                front().close();
            } else if (display.getActiveShell() != shell()) {
                shell().forceActive();
            }
            return front() == shell() && display.getActiveShell() == shell();
        });
    }

    /** The innermost dialog. SWT lists shells in no set order. */
    private Shell front() {
        return Stream.of(shell().getShells())
                .filter(each -> each.isVisible() && Stream.of(each.getShells()).noneMatch(Shell::isVisible))
                .findFirst()
                .orElseGet(this::shell);
    }

    /** Waits until the UI thread has taken the events that the X server holds for it. */
    private void settle() {
        sleep(Duration.ofMillis(15));
        run(() -> {});
    }
}
