package org.asobiba.app.window;

import org.asobiba.app.AdultCheck;
import org.asobiba.app.Appearance;
import org.asobiba.app.Commands;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.Notices;
import org.asobiba.app.files.FileOpener;
import org.asobiba.app.play.Navigator;
import org.asobiba.core.text.Messages;
import org.asobiba.storage.Store;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.translation.TranslationService;
import org.eclipse.e4.ui.workbench.lifecycle.PostContextCreate;
import org.eclipse.e4.ui.workbench.lifecycle.ProcessAdditions;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Puts the application's own services into the e4 context, from where everything else has them injected. */
public final class Lifecycle {
    @PostContextCreate
    void beforeModel(IEclipseContext context, Launch launch) {
        context.set(Store.class, launch.store().join());
        make(context, Appearance.class);
        make(context, GameRegistry.class);
        make(context, Notices.class);
        make(context, AdultCheck.class);
        make(context, Commands.class);
        context.set(TranslationService.class, new ModelWords());
    }

    @ProcessAdditions
    void withModel(IEclipseContext context) {
        make(context, Navigator.class);
        make(context, FileOpener.class);
    }

    private static <T> void make(IEclipseContext context, Class<T> type) {
        context.set(type, ContextInjectionFactory.make(type, context));
    }

    /** Gives the model's {@code %keys} the same source as every other text. */
    private static final class ModelWords extends TranslationService {
        @Override
        @NonNullByDefault({})
        public String translate(String key, String contributorUri) {
            return key != null && key.startsWith("%")
                    ? Messages.beside(GameRegistry.class).text(key.substring(1)).get()
                    : key;
        }
    }
}
