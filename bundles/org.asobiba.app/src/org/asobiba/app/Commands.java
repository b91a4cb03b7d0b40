package org.asobiba.app;

import jakarta.inject.Inject;
import org.eclipse.e4.core.commands.ECommandService;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.contexts.IEclipseContext;

/** Lets a button run the same e4 command as its menu item. */
@SuppressWarnings("restriction")
public final class Commands {
    private final IEclipseContext context;

    @Inject
    public Commands(IEclipseContext context) {
        this.context = context;
    }

    /** Runs the command with this name after {@code org.asobiba.}. */
    public void run(String name) {
        IEclipseContext active = context.getActiveLeaf();
        active.get(EHandlerService.class)
                .executeHandler(active.get(ECommandService.class).createCommand("org.asobiba." + name, null));
    }
}
