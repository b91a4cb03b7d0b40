package org.asobiba.cli.commands;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.cli.Subcommand;
import org.asobiba.cli.instance.SingleInstance;
import org.asobiba.cli.launch.GameSource;
import org.asobiba.cli.launch.WindowOpener;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.Game;
import org.asobiba.core.platform.DataFolder;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Store;
import org.eclipse.osgi.framework.log.FrameworkLog;
import org.eclipse.osgi.framework.log.FrameworkLogEntry;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.Version;

/** The product as the OSGi framework has it. */
final class RunningProduct implements Product {
    private static final Duration HAND_OVER_TIMEOUT = Duration.ofSeconds(10);

    private final BundleContext context;
    private final Store store = Store.peek(DataFolder.path());
    private final PluginFailures failures = new PluginFailures(this::explain);
    private boolean pluginsStarted;

    RunningProduct(BundleContext context) {
        this.context = context;
    }

    void startPlugins() {
        if (!pluginsStarted) {
            pluginsStarted = true;
            services(GameSource.class).forEach(GameSource::start);
        }
    }

    @Override
    public List<Game<?, ?, ?>> games() {
        List<Game<?, ?, ?>> games = new ArrayList<>();
        // A game that cannot even give its id or place is left out, so that the others still work.
        services(Game.class)
                .forEach(game -> failures.guard(game).run(() -> {
                    Objects.requireNonNull(game.id(), "Game.id() is null");
                    game.place();
                    games.add(game);
                }));
        games.sort(Comparator.<Game<?, ?, ?>>comparingInt(Game::place).thenComparing(Game::id));
        return games;
    }

    @Override
    public Map<String, Supplier<Optional<Subcommand>>> subcommands() {
        Map<String, Supplier<Optional<Subcommand>>> byName = new TreeMap<>();
        for (ServiceReference<Subcommand> reference : references(Subcommand.class)) {
            if (reference.getProperty(Subcommand.NAME) instanceof String name) {
                byName.putIfAbsent(name, () -> Optional.ofNullable(context.getService(reference)));
            }
        }
        return byName;
    }

    @Override
    public Optional<Text> whyAbsent(String gameIdOrCommand) {
        return services(GameSource.class)
                .flatMap(source -> source.whyAbsent(gameIdOrCommand).stream())
                .findFirst();
    }

    @Override
    public Store store() {
        return store;
    }

    @Override
    public PluginFailures failures() {
        return failures;
    }

    @Override
    public String version() {
        Version version = context.getBundle().getVersion();
        return version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
    }

    @Override
    public boolean hasDisplay() {
        return !System.getProperty("os.name", "").startsWith("Linux")
                || Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .anyMatch(
                                name -> !System.getenv().getOrDefault(name, "").isBlank());
    }

    @Override
    public OptionalInt show(WindowRequest request) {
        return new SingleInstance(DataFolder.path(), HAND_OVER_TIMEOUT).show(request, this::readyOpener);
    }

    @Override
    public void tellWindow(WindowRequest request) {
        new SingleInstance(DataFolder.path(), HAND_OVER_TIMEOUT).tell(request);
    }

    private Text explain(Class<?> culprit, Throwable failure) {
        services(FrameworkLog.class)
                .forEach(log -> log.log(new FrameworkLogEntry(
                        context.getBundle().getSymbolicName(),
                        FrameworkLogEntry.ERROR,
                        0,
                        culprit.getName() + " failed",
                        0,
                        failure,
                        null)));
        return services(GameSource.class)
                .findFirst()
                .map(source -> source.explain(culprit, failure))
                .orElse(Text.of(failure));
    }

    private WindowOpener readyOpener() {
        WindowOpener opener = services(WindowOpener.class)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("this product has no window"));
        opener.expectOpening(this::startPlugins);
        return opener;
    }

    /** A component that fails to start gives no service, and is passed over. */
    private <T> Stream<T> services(Class<T> type) {
        return references(type).stream().map(context::getService).filter(Objects::nonNull);
    }

    private <T> Collection<ServiceReference<T>> references(Class<T> type) {
        try {
            return context.getServiceReferences(type, null);
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException("there is no filter to be wrong", e);
        }
    }
}
