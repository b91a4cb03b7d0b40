package org.asobiba.plugins;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.text.Text;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;

/** The bundles of one plug-in, started and stopped together. Both are transient, so that only the data folder says what is on. */
final class BundleGroup {
    private final BundleContext context;
    private final PluginInfo info;
    private final List<Bundle> bundles;
    private final boolean fromPack;
    private Plugin.State state = Plugin.State.OFF;
    private Optional<Problem> problem = Optional.empty();

    BundleGroup(BundleContext context, PluginInfo info, List<Bundle> bundles, boolean fromPack) {
        this.context = context;
        this.info = info;
        this.bundles = bundles.stream()
                .filter(bundle -> (bundle.adapt(BundleRevision.class).getTypes() & BundleRevision.TYPE_FRAGMENT) == 0)
                .toList();
        this.fromPack = fromPack;
    }

    /** The plug-ins that came with the product. */
    static List<BundleGroup> builtIn(BundleContext context) {
        Map<String, List<Bundle>> byId = Stream.of(context.getBundles())
                // Asking for a header opens the jar, and most of the jars are Eclipse's and Apache's.
                .filter(bundle -> Stream.of("org.eclipse.", "org.apache.")
                        .noneMatch(String.valueOf(bundle.getSymbolicName())::startsWith))
                .filter(bundle -> !PackInstaller.isFromPack(bundle))
                .collect(Collectors.groupingBy(bundle -> header(bundle, PluginInfo.PLUGIN)));
        byId.remove("");
        List<BundleGroup> groups = new ArrayList<>();
        byId.forEach((id, bundles) -> {
            Bundle front = Collections.max(bundles, Comparator.comparing(bundle -> header(bundle, PluginInfo.GAMES)));
            PluginInfo info = PluginInfo.read(id, name -> header(front, name), path -> file(front, path));
            groups.add(new BundleGroup(context, info, bundles, false));
        });
        return groups;
    }

    /** Stands for an installed pack that cannot be used, so that the player can see why and remove it. */
    static BundleGroup refused(BundleContext context, PluginInfo info, Text reason) {
        BundleGroup group = new BundleGroup(context, info, List.of(), true);
        group.problem = Optional.of(new Problem(reason, ""));
        return group;
    }

    PluginInfo info() {
        return info;
    }

    boolean isRefused() {
        return fromPack && bundles.isEmpty();
    }

    Plugin snapshot() {
        Optional<Problem> known = state == Plugin.State.ON ? componentFailure().or(() -> problem) : problem;
        return new Plugin(info, fromPack, state, known);
    }

    /** A plug-in that failed is not tried again until it has been switched off. */
    void switchOn() {
        boolean stoppedByRefresh =
                state == Plugin.State.ON && bundles.stream().anyMatch(bundle -> bundle.getState() != Bundle.ACTIVE);
        if (state != Plugin.State.OFF && !stoppedByRefresh) {
            return;
        }
        state = isRefused() ? Plugin.State.FAILED : start();
        if (state == Plugin.State.FAILED) {
            stop();
        }
    }

    void switchOff() {
        if (!isRefused()) {
            problem = Optional.empty();
        }
        state = Plugin.State.OFF;
        stop();
    }

    /** Sets the problem too. A pack with a mistake that leaves a game to play runs all the same. */
    private Plugin.State start() {
        try {
            for (Bundle bundle : bundles) {
                bundle.start(Bundle.START_TRANSIENT);
            }
            List<Game<?, ?, ?>> games = offeredGames();
            Set<String> offered = new TreeSet<>(games.stream().map(Game::id).toList());
            Set<String> declared = info.games().keySet();
            if (!offered.equals(declared) && !declared.isEmpty()) {
                Text mismatch = PluginTexts.text(
                        "failed.games", String.join(", ", declared), "[" + String.join(", ", offered) + "]");
                problem = componentFailure().or(() -> Optional.of(new Problem(mismatch, "")));
                return Plugin.State.FAILED;
            }
            if (!fromPack) {
                // The product's tests check its own plug-ins, so its start need not.
                problem = Optional.empty();
                return Plugin.State.ON;
            }
            PackCheck check = new PackCheck(info.name(), games, offeredViews());
            problem = check.problem();
            return check.showsNoGame() ? Plugin.State.FAILED : Plugin.State.ON;
        } catch (BundleException | ClassNotFoundException | RuntimeException | LinkageError e) {
            problem = Optional.of(Problem.atStart(Problem.traceOf(e)));
            return Plugin.State.FAILED;
        }
    }

    private void stop() {
        for (int index = bundles.size() - 1; index >= 0; index--) {
            try {
                bundles.get(index).stop(Bundle.STOP_TRANSIENT);
            } catch (BundleException e) {
                // The framework has stopped the bundle all the same, and the rest must stop too.
                String trace = Problem.traceOf(e);
                problem = problem.or(
                        () -> Optional.of(new Problem(PluginTexts.text("failed.stop", Problem.causeIn(trace)), trace)));
            }
        }
    }

    /** Creates each Game service and calls what Home will call, so that a broken game fails here, at its start. */
    private List<Game<?, ?, ?>> offeredGames() {
        List<Game<?, ?, ?>> games = new ArrayList<>();
        for (ServiceReference<?> reference : services(Game.class.getName())) {
            if (context.getService(reference) instanceof Game<?, ?, ?> game) {
                game.sheet();
                games.add(game);
            }
        }
        return games;
    }

    private List<PackView> offeredViews() throws ClassNotFoundException {
        List<PackView> views = new ArrayList<>();
        for (ServiceReference<?> reference : services(PackView.INTERFACE)) {
            Object view = context.getService(reference);
            if (view != null) {
                views.add(new PackView(reference.getBundle().loadClass(PackView.INTERFACE), view));
            }
        }
        return views;
    }

    private List<ServiceReference<?>> services(String type) {
        return bundles.stream()
                .map(Bundle::getRegisteredServices)
                .filter(Objects::nonNull)
                .flatMap(Stream::of)
                .filter(service -> service.getProperty("objectClass") instanceof String[] types
                        && List.of(types).contains(type))
                .toList();
    }

    /** When a component's constructor throws, Declarative Services give null. The cause has to be asked of their runtime. */
    private Optional<Problem> componentFailure() {
        ServiceReference<ServiceComponentRuntime> reference =
                context.getServiceReference(ServiceComponentRuntime.class);
        if (reference == null || bundles.isEmpty()) {
            return Optional.empty();
        }
        ServiceComponentRuntime runtime = context.getService(reference);
        try {
            return runtime.getComponentDescriptionDTOs(bundles.toArray(Bundle[]::new)).stream()
                    .flatMap(component -> runtime.getComponentConfigurationDTOs(component).stream())
                    .filter(component -> component.state == ComponentConfigurationDTO.FAILED_ACTIVATION)
                    .map(component -> Problem.atStart(component.failure))
                    .findFirst();
        } finally {
            context.ungetService(reference);
        }
    }

    static String header(Bundle bundle, String name) {
        return Objects.requireNonNullElse(bundle.getHeaders("").get(name), "").strip();
    }

    private static Optional<byte[]> file(Bundle bundle, String path) {
        URL url = bundle.getEntry(path);
        if (url == null) {
            return Optional.empty();
        }
        try (InputStream in = url.openStream()) {
            return Optional.of(in.readAllBytes());
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
