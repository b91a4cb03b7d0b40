package org.asobiba.app.play;

import org.asobiba.app.Appearance;
import org.asobiba.app.Commands;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.Notices;
import org.asobiba.storage.Store;
import org.eclipse.e4.core.contexts.IEclipseContext;

/** What a game's part needs of the application. */
public record Services(Store store, GameRegistry registry, Appearance appearance, Notices notices, Commands commands) {
    public static Services in(IEclipseContext context) {
        return new Services(
                context.get(Store.class),
                context.get(GameRegistry.class),
                context.get(Appearance.class),
                context.get(Notices.class),
                context.get(Commands.class));
    }
}
