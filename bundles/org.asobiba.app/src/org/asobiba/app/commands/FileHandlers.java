package org.asobiba.app.commands;

import jakarta.inject.Inject;
import org.asobiba.app.files.FileOpener;
import org.asobiba.session.GameHost;
import org.eclipse.e4.core.di.annotations.Execute;

/** Open and Save as. */
public final class FileHandlers {
    private FileHandlers() {}

    public static final class Open {
        @Execute
        void execute(FileOpener files) {
            files.askAndOpen();
        }
    }

    public static final class SaveAs extends GameHandler {
        private final FileOpener files;

        @Inject
        SaveAs(FileOpener files) {
            this.files = files;
        }

        @Override
        boolean appliesTo(GameHost game) {
            return game.session().isPresent();
        }

        @Override
        void run(GameHost game) {
            files.askAndSave(game);
        }
    }
}
