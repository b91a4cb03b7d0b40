package org.asobiba.app.preferences;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.asobiba.app.Appearance;
import org.asobiba.app.Catalogue;
import org.asobiba.app.General;
import org.asobiba.app.Offer;
import org.asobiba.app.PagedSheet;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Settings;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;

/** The preference dialog: a general page, and one for each game on offer when it opens. */
public final class PreferenceSheet extends PagedSheet {
    static final Messages MESSAGES = Messages.beside(PreferenceSheet.class);

    private final Settings settings;
    private final GeneralPage general;
    private final List<GamePage> games;
    private final Set<Offer> changed = new HashSet<>();

    public PreferenceSheet(
            Shell parent, String firstPage, Catalogue catalogue, Settings settings, Appearance appearance) {
        super(parent, MESSAGES.text("title"), firstPage);
        this.settings = settings;
        general = new GeneralPage(General.read(settings), appearance);
        games = catalogue.offers().stream()
                .map(offer -> new GamePage(offer, catalogue, settings, this::edited))
                .toList();
    }

    /** Whether new options were stored for a game. */
    public boolean changed(Offer offer) {
        return changed.contains(offer);
    }

    @Override
    protected List<? extends Page> pages() {
        return Stream.concat(Stream.<Page>of(general), games.stream()).toList();
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(MESSAGES.text("save"));
    }

    @Override
    protected void okPressed() {
        General.write(settings, general.values());
        for (GamePage page : games) {
            page.edits().ifPresent(options -> {
                settings.setOptions(page.offer().game(), options);
                changed.add(page.offer());
            });
        }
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
