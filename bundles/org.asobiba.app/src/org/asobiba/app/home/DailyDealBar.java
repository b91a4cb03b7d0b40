package org.asobiba.app.home;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.asobiba.app.CaptionedButton;
import org.asobiba.app.InstalledGame;
import org.asobiba.core.text.Messages;
import org.asobiba.storage.Store;
import org.asobiba.ui.access.ArrowKeys;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.CallbackLayout;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The bottom of Home: the day's deals, as many as fit, after a button that lists them all with every result. */
final class DailyDealBar {
    private static final Messages MESSAGES = Messages.beside(DailyDealBar.class);
    private static final double MIN_HEIGHT_EMS = 4.2;
    private static final double MAX_HEIGHT_EMS = 7;

    /** Widths in multiples of a button's height. */
    private static final double LIST_WIDTH = 1.6;

    private static final double MIN_DEAL_WIDTH = 1.4;
    private static final double MAX_DEAL_WIDTH = 4;

    private final Store store;
    private final PaintBudget budget;
    private final Consumer<InstalledGame> play;
    private final Composite bar;
    private final Control list;
    private final Map<InstalledGame, DailyDealButton> deals = new LinkedHashMap<>();

    DailyDealBar(Composite page, Store store, PaintBudget budget, Consumer<InstalledGame> play) {
        this.store = store;
        this.budget = budget;
        this.play = play;
        bar = new Composite(page, SWT.NONE);
        Style.of(bar).ground(Tint.SUNKEN);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        list = CaptionedButton.of(bar, Icon.CALENDAR, MESSAGES.text("daily"), this::openList)
                .control();
        ArrowKeys.attach(list, page);
        bar.setLayout(new CallbackLayout(this::arrange, () -> heightIn(page)));
    }

    /** Buttons that stay are kept, with their pictures and the focus. */
    void setGames(List<InstalledGame> games) {
        Map<InstalledGame, DailyDealButton> old = new HashMap<>(deals);
        deals.clear();
        for (InstalledGame installed : games) {
            DailyDealButton deal = Optional.ofNullable(old.remove(installed)).orElseGet(() -> createButton(installed));
            deal.control().moveBelow(null);
            deals.put(installed, deal);
        }
        old.values().forEach(deal -> deal.control().dispose());
        bar.setVisible(!games.isEmpty());
        bar.layout();
    }

    /** Shows the results of the present date. */
    void refresh() {
        LocalDate today = LocalDate.now();
        deals.forEach((installed, deal) -> deal.show(DailyResult.all(store, installed, today)));
    }

    private DailyDealButton createButton(InstalledGame installed) {
        DailyDealButton deal = new DailyDealButton(bar, installed, budget, () -> play.accept(installed));
        ArrowKeys.attach(deal.control(), bar.getParent());
        return deal;
    }

    private void openList() {
        DailyDealsDialog dialog = new DailyDealsDialog(bar.getShell(), store, List.copyOf(deals.keySet()));
        dialog.open();
        dialog.chosen().filter(deals::containsKey).ifPresent(play);
    }

    private static int heightIn(Composite page) {
        Theme theme = Theme.of(page);
        double roomy = Math.min(page.getSize().y / 9.0, page.getSize().x / 16.0);
        double least = Math.min(theme.ems(MIN_HEIGHT_EMS), page.getSize().x / 10.5);
        return (int) Math.max(least, Math.min(theme.ems(MAX_HEIGHT_EMS), roomy));
    }

    private void arrange(Rectangle area) {
        int margin = TileLayout.margin(bar);
        int top = area.height / 16;
        int height = area.height - 2 * top;
        int left = margin + (int) (LIST_WIDTH * height);
        list.setBounds(margin, top, left - margin, height);
        int room = area.width - margin - left;
        int shown = Math.max(1, Math.min(deals.size(), (int) (room / (MIN_DEAL_WIDTH * height))));
        int width = (int) Math.min(room / shown, MAX_DEAL_WIDTH * height);
        int index = 0;
        for (DailyDealButton deal : deals.values()) {
            deal.control().setVisible(index < shown);
            deal.control().setBounds(left + index++ * width, top, width, height);
        }
    }
}
