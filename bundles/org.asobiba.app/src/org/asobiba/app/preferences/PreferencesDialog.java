package org.asobiba.app.preferences;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.app.Appearance;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.GeneralOptions;
import org.asobiba.app.PagedDialog;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Person;
import org.asobiba.storage.Settings;
import org.asobiba.storage.Store;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;

/** The preference dialog: a general page, and one for each game on offer when it opens. */
public final class PreferencesDialog extends PagedDialog {
    static final Messages MESSAGES = Messages.beside(PreferencesDialog.class);

    private final Store store;
    private final Settings settings;
    private final GeneralPage general;
    private final List<GamePage> games;

    public PreferencesDialog(
            Shell parent, String firstPage, GameRegistry registry, Store store, Appearance appearance) {
        super(parent, MESSAGES.text("title"), firstPage);
        this.store = store;
        settings = store.settings();
        general = new GeneralPage(GeneralOptions.read(store), appearance);
        games = registry.games().stream()
                .map(installed -> new GamePage(installed, registry, settings, this::edited))
                .toList();
    }

    @Override
    protected List<? extends Page> pages() {
        return Stream.concat(Stream.<Page>of(general), games.stream()).toList();
    }

    /** Somebody who plays alone and has given no name need not be told. */
    @Override
    protected Optional<Text> caption() {
        Person person = store.people().current();
        boolean alone = person.name().isEmpty()
                && !person.isGuest()
                && store.people().list().size() == 1;
        return alone
                ? Optional.empty()
                : Optional.of(
                        person.name().isEmpty()
                                ? MESSAGES.text("whose.unnamed", person.label())
                                : MESSAGES.text("whose", person.name()));
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(MESSAGES.text("save"));
    }

    @Override
    protected void okPressed() {
        GeneralOptions.write(store, general.values());
        games.forEach(page -> page.storeIn(settings));
        super.okPressed();
    }

    private void edited() {
        relabel();
        Button save = getButton(IDialogConstants.OK_ID);
        if (save != null) {
            save.setEnabled(games.stream().allMatch(GamePage::isValid));
        }
    }
}
