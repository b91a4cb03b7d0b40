package org.asobiba.app.help;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.app.Catalogue;
import org.asobiba.app.Offer;
import org.asobiba.app.PagedSheet;
import org.asobiba.core.text.Messages;
import org.asobiba.ui.frame.Guard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;

/** Each game's illustrated rules, and the keys that all games share. */
public final class HelpSheet extends PagedSheet {
    static final Messages MESSAGES = Messages.beside(HelpSheet.class);

    private static final List<String> BOARD_KEYS = List.of("arrows", "pick", "tab", "pause", "new", "level");
    private static final List<String> WINDOW_KEYS = List.of("back", "tabs", "home", "preferences", "full", "help");

    private final Catalogue catalogue;

    public HelpSheet(Shell parent, String firstPage, Catalogue catalogue) {
        super(parent, MESSAGES.text("title"), firstPage);
        this.catalogue = catalogue;
    }

    @Override
    protected List<? extends Page> pages() {
        Stream<Page> games = catalogue.offers().stream()
                .map(offer -> new Article.Chapter(offer.id(), offer.name(), article -> writeRules(article, offer)));
        Page start = new Article.Chapter("", MESSAGES.text("start"), HelpSheet::writeStart);
        return Stream.concat(Stream.of(start), games).toList();
    }

    private void writeRules(Article article, Offer offer) {
        Guard guard = new Guard(failure -> catalogue.report(offer.id(), failure));
        guard.run(() -> offer.view()
                .help()
                .forEach(topic -> article.illustrated(
                        topic.title(),
                        topic.body(),
                        (surface, box) -> guard.run(() -> topic.picture().draw(surface, box)))));
        writeKeys(article, "keys.board", BOARD_KEYS);
    }

    private static void writeStart(Article article) {
        for (String topic : List.of("choose", "saved", "share")) {
            article.heading(MESSAGES.text("start." + topic));
            article.paragraph(MESSAGES.text("start." + topic + ".body"));
        }
        writeKeys(article, "keys.board", BOARD_KEYS);
        writeKeys(article, "keys.window", WINDOW_KEYS);
    }

    private static void writeKeys(Article article, String heading, List<String> keys) {
        String modifier = SWT.MOD1 == SWT.COMMAND ? "⌘" : "Ctrl";
        article.heading(MESSAGES.text(heading));
        keys.forEach(key -> article.pair(MESSAGES.text("key." + key, modifier), MESSAGES.text("does." + key)));
    }
}
