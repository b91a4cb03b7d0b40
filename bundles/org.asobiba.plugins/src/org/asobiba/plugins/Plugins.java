package org.asobiba.plugins;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.platform.DataFolder;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;

/**
 * The plug-ins of this process. The player's data says what is installed and switched on, and every change here is
 * made there first and then brought about by {@link #reconcile()}. Refusals are {@link BadInput}s.
 *
 * <p>{@link #list()},  {@link #report} and the listener methods never block. The others must stay off the UI thread.
 */
@Component(service = Plugins.class)
public final class Plugins {
    private final BundleContext context;
    private final PackStore packStore;
    private final PackInstaller installer;
    private final Map<String, BundleGroup> builtIn = new TreeMap<>();
    private final Map<String, BundleGroup> packs = new TreeMap<>();
    private final Map<String, String> stamps = new HashMap<>();
    private final Map<String, Problem> reported = new ConcurrentHashMap<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<PluginInfo>> updateListeners = new CopyOnWriteArrayList<>();
    private volatile List<Plugin> current = List.of();
    /** Known before the plug-ins start, because a failure can be reported while they do. */
    private volatile List<PluginInfo> infos = List.of();

    @Activate
    public Plugins(BundleContext context) {
        this(context, DataFolder.path().resolve("plugins"));
    }

    Plugins(BundleContext context, Path folder) {
        this.context = context;
        packStore = new PackStore(folder);
        installer = new PackInstaller(context);
        BundleGroup.builtIn(context).forEach(group -> builtIn.put(group.info().id(), group));
    }

    /** The product's own plug-ins and then the installed ones, each in the order of their ids. */
    public List<Plugin> list() {
        return current.stream()
                .map(plugin -> new Plugin(plugin.info(), plugin.fromPack(), plugin.state(), problemOf(plugin)))
                .toList();
    }

    public Optional<Plugin> find(String id) {
        return list().stream()
                .filter(plugin -> plugin.id().equalsIgnoreCase(id.strip()))
                .findFirst();
    }

    /** The plug-in that brings a game, whether it runs or not. */
    public Optional<Plugin> ownerOf(String gameId) {
        String id = gameId.strip().toLowerCase(Locale.ROOT);
        return list().stream()
                .filter(plugin -> plugin.info().games().containsKey(id))
                .findFirst();
    }

    /** Notes what a game threw. It is shown until the plug-in is next switched or replaced. */
    public void report(String gameId, Throwable failure) {
        infos.stream()
                .filter(plugin -> plugin.games().containsKey(gameId))
                .findFirst()
                .ifPresent(plugin -> note(plugin.id(), plugin.games().getOrDefault(gameId, plugin.name()), failure));
    }

    /** The same, where a bundle's code could not even say which game it is. */
    public void report(Bundle culprit, Throwable failure) {
        String id = BundleGroup.header(culprit, PluginInfo.PLUGIN);
        infos.stream().filter(plugin -> plugin.id().equals(id)).forEach(plugin -> note(id, plugin.name(), failure));
    }

    /** The name of the plug-in that a bundle is part of, or else the bundle's own. */
    public Text nameOf(Bundle bundle) {
        String id = BundleGroup.header(bundle, PluginInfo.PLUGIN);
        return infos.stream()
                .filter(plugin -> plugin.id().equals(id))
                .findFirst()
                .map(PluginInfo::name)
                .orElse(Text.of(bundle.getSymbolicName()));
    }

    /** Adds a listener that is called, on any thread, when the list has changed. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    /** Adds a listener that is called, off the UI thread, just before a pack stops to make way for another version. */
    public void beforeUpdate(Consumer<PluginInfo> listener) {
        updateListeners.add(listener);
    }

    /** Brings the framework into line with the player's data, which another process may have changed. */
    public synchronized void reconcile() {
        Map<String, String> wanted = packStore.packs();
        // If an upgrade has built in a plug-in with the id of an installed pack, the pack is ignored.
        wanted.keySet().removeAll(builtIn.keySet());
        for (String id : List.copyOf(packs.keySet())) {
            if (!Objects.equals(wanted.get(id), stamps.get(id))) {
                forget(id, wanted.containsKey(id));
            }
        }
        installer.uninstall(bundle -> wanted.keySet().stream().noneMatch(id -> PackInstaller.isFromPack(bundle, id)));
        stamps.putAll(wanted);
        loadPacks(wanted.keySet());
        infos = groups().map(BundleGroup::info).toList();
        for (BundleGroup group : groups().toList()) {
            if (packStore.isOff(group.info().id())) {
                group.switchOff();
                reported.remove(group.info().id());
            } else {
                group.switchOn();
            }
        }
        publish();
    }

    /** Starts or stops a plug-in, now and in every later process. */
    public synchronized Plugin setEnabled(String id, boolean enabled) {
        String known = require(id).id();
        packStore.setOff(known, !enabled);
        return require(known);
    }

    /** Reads a pack and checks that it could be installed. Nothing changes, and none of its code runs. */
    public synchronized Pack inspect(Path file) {
        Pack pack = Pack.read(file);
        reconcile();
        checkFit(pack);
        return pack;
    }

    /** Installs a pack, or updates the one with its id. An update stays switched off if it was. */
    public synchronized Plugin install(Pack pack) {
        reconcile();
        checkFit(pack);
        String id = pack.info().id();
        boolean update = packs.containsKey(id);
        forget(id, update);
        try {
            // The framework may still reject the bundles, so they are installed before the old ID.zip is replaced.
            installer.install(pack);
            if (!update) {
                packStore.setOff(id, false);
            }
            packStore.put(pack);
        } finally {
            reconcile();
        }
        return require(id);
    }

    /** Removes a pack. The settings, saves and statistics of its games stay. */
    public synchronized Plugin uninstall(String id) {
        Plugin plugin = require(id);
        if (!plugin.fromPack()) {
            throw PluginTexts.refusal("built-in", plugin.info().name());
        }
        packStore.remove(plugin.id());
        packStore.setOff(plugin.id(), false);
        reconcile();
        return plugin;
    }

    /** Why it is not running, or else what went wrong last. */
    private Optional<Problem> problemOf(Plugin plugin) {
        Optional<Problem> latest = Optional.ofNullable(reported.get(plugin.id()));
        return plugin.state() == Plugin.State.ON
                ? latest.or(plugin::problem)
                : plugin.problem().or(() -> latest);
    }

    private void note(String id, Text who, Throwable failure) {
        reported.put(id, Problem.during(who, failure));
        listeners.forEach(Runnable::run);
    }

    private Plugin require(String id) {
        reconcile();
        String ids = current.stream().map(Plugin::id).collect(Collectors.joining(", "));
        return find(id).orElseThrow(() -> ownerOf(id)
                .map(owner -> PluginTexts.refusal("unknown.game", id.strip(), owner.id()))
                .orElseGet(() ->
                        PluginTexts.refusal(ids.isEmpty() ? "unknown.none" : "unknown", BadInput.excerpt(id), ids)));
    }

    private void forget(String id, boolean forUpdate) {
        BundleGroup group = packs.remove(id);
        if (group != null) {
            if (forUpdate) {
                updateListeners.forEach(listener -> listener.accept(group.info()));
            }
            group.switchOff();
        }

        reported.remove(id);
    }

    /** One pack may need another, so those that were refused get another try for as long as any gets in. */
    private void loadPacks(Set<String> ids) {
        long before;
        do {
            before = usablePacks();
            for (String id : ids) {
                BundleGroup known = packs.get(id);
                if (known == null || known.isRefused()) {
                    packs.put(id, load(id));
                }
            }
        } while (usablePacks() > before);
    }

    private long usablePacks() {
        return packs.values().stream().filter(group -> !group.isRefused()).count();
    }

    private BundleGroup load(String id) {
        PluginInfo info = PluginInfo.blank(id);
        try {
            Pack pack = Pack.read(packStore.pack(id));
            if (!pack.info().id().equals(id)) {
                throw PluginTexts.refusal(
                        "pack.misnamed", packStore.pack(id), pack.info().id());
            }
            info = pack.info();
            checkFit(pack);
            return new BundleGroup(context, info, installer.install(pack), true);
        } catch (BadInput e) {
            installer.uninstall(bundle -> PackInstaller.isFromPack(bundle, id));
            return BundleGroup.refused(context, info, e.reason());
        }
    }

    private void checkFit(Pack pack) {
        String id = pack.info().id();
        List<Bundle> neighbours = Stream.of(context.getBundles())
                .filter(bundle -> !PackInstaller.isFromPack(bundle, id))
                .toList();
        List<PluginInfo> others = groups().filter(group -> group != packs.get(id) && !group.isRefused())
                .map(BundleGroup::info)
                .toList();
        new PackCompatibility(neighbours, others).check(pack);
    }

    private Stream<BundleGroup> groups() {
        return Stream.concat(builtIn.values().stream(), packs.values().stream());
    }

    private void publish() {
        List<Plugin> before = current;
        current = groups().map(BundleGroup::snapshot).toList();
        if (!current.equals(before)) {
            listeners.forEach(Runnable::run);
        }
    }
}
