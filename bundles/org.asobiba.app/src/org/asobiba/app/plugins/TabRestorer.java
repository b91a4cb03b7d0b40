package org.asobiba.app.plugins;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.play.GameController;
import org.asobiba.app.play.Navigator;
import org.asobiba.plugins.PluginInfo;
import org.asobiba.plugins.Plugins;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;
import org.asobiba.ui.frame.UiThread;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MStackElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.widgets.Display;

/**
 * Brings back the tabs that close while a pack is updated, each in its place and on its game in progress. If the new
 * version cannot start, they wait for one that can.
 */
final class TabRestorer {
    private final Plugins plugins;
    private final GameRegistry registry;
    private final Navigator navigator;
    private final Store store;
    private final EModelService model;
    private final MPartStack stack;
    private final List<ClosedTab> waiting = new ArrayList<>();

    @Inject
    TabRestorer(
            Plugins plugins,
            GameRegistry registry,
            Navigator navigator,
            Store store,
            EModelService model,
            MApplication application,
            Display display) {
        this.plugins = plugins;
        this.registry = registry;
        this.navigator = navigator;
        this.store = store;
        this.model = model;
        stack = (MPartStack) application.getChildren().get(0).getChildren().get(0);
        UiThread ui = new UiThread(display);
        registry.addListener(() -> ui.execute(this::restore));
    }

    /** Notes the open tabs of a pack that is about to stop. */
    void remember(PluginInfo pack) {
        List<MStackElement> tabs = stack.getChildren();
        for (MStackElement tab : tabs) {
            if (tab instanceof MPart part
                    && part.getObject() instanceof GameController game
                    && pack.games().containsKey(game.installed().id())) {
                waiting.add(new ClosedTab(
                        game.installed(), game.host().owner(), tabs.indexOf(tab), tab == stack.getSelectedElement()));
            }
        }
    }

    private void restore() {
        waiting.removeIf(tab -> plugins.ownerOf(tab.old().id()).isEmpty()
                || !tab.owner().equals(store.people().current().id()));
        for (ClosedTab tab : List.copyOf(waiting)) {
            Optional<InstalledGame> updated = registry.find(tab.old().id()).filter(game -> !game.equals(tab.old()));
            if (updated.isPresent()) {
                waiting.remove(tab);
                reopen(updated.get(), tab);
            }
        }
    }

    private void reopen(InstalledGame game, ClosedTab tab) {
        MStackElement front = stack.getSelectedElement();
        navigator.open(game);
        MStackElement opened = stack.getSelectedElement();
        if (stack.getChildren().indexOf(opened) > tab.index()) {
            model.move(opened, stack, tab.index());
        }
        List<MStackElement> tabs = stack.getChildren();
        navigator.switchTab(tabs.indexOf(tab.wasInFront() ? opened : front) - tabs.indexOf(stack.getSelectedElement()));
    }

    private record ClosedTab(InstalledGame old, PersonId owner, int index, boolean wasInFront) {}
}
