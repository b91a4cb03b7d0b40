package org.asobiba.app.commands;

import java.util.List;
import java.util.Optional;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.play.Navigator;
import org.asobiba.core.option.Level;
import org.asobiba.core.text.Text;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.di.AboutToShow;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.commands.MParameter;
import org.eclipse.e4.ui.model.application.ui.menu.ItemType;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledMenuItem;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;

/** The menu items that depend on the games: made each time that their menu opens, so none can outlive its plug-in. */
public final class MenuItems {
    private MenuItems() {}

    private static MHandledMenuItem item(
            IEclipseContext context, String command, String name, String value, Text label) {
        EModelService model = context.get(EModelService.class);
        MParameter parameter = model.createModelElement(MParameter.class);
        parameter.setName(name);
        parameter.setValue(value);
        MHandledMenuItem item = model.createModelElement(MHandledMenuItem.class);
        item.setCommand(context.get(MApplication.class).getCommand("org.asobiba." + command));
        item.getParameters().add(parameter);
        item.setLabel(label.get().replace("&", "&&"));
        return item;
    }

    public static final class Games {
        @AboutToShow
        void fill(List<MMenuElement> items, GameRegistry registry, IEclipseContext context) {
            registry.shown()
                    .forEach(installed ->
                            items.add(item(context, "open-game", "game", installed.id(), installed.name())));
            registry.activities()
                    .forEach(installed ->
                            items.add(item(context, "open-game", "game", installed.id(), installed.name())));
        }
    }

    public static final class Levels {
        @AboutToShow
        void fill(List<MMenuElement> items, Navigator navigator, IEclipseContext context) {
            navigator.active().filter(game -> game.host().step().isPresent()).ifPresent(game -> {
                for (Level level : game.installed().sheet().levels()) {
                    Text label = game.installed().labels().level(level.key());
                    MHandledMenuItem item = item(context, "level", "level", level.key(), label);
                    item.setType(ItemType.CHECK);
                    item.setSelected(game.host().step().equals(Optional.of(level.key())));
                    items.add(item);
                }
            });
        }
    }
}
