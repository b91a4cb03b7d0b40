package org.asobiba.app.help;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.app.Catalogue;
import org.asobiba.app.Offer;
import org.asobiba.app.PagedSheet;
import org.asobiba.core.text.Messages;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.frame.Guard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;

/** Each game's illustrated rules, and the keys that all games share. */
public final class HelpSheet extends PagedSheet {
    static final Messages MESSAGES = Messages.beside(HelpSheet.class);

    private static final Consumer<Article> BOARD_KEYS =
            article -> writeKeys(article, "keys.board", List.of("arrows", "pick", "tab", "pause", "new", "level"));
    private static final Consumer<Article> WINDOW_KEYS = article ->
            writeKeys(article, "keys.window", List.of("back", "tabs", "home", "preferences", "full", "help"));

    private final Catalogue catalogue;

    public HelpSheet(Shell parent, String firstPage, Catalogue catalogue) {
        super(parent, MESSAGES.text("title"), firstPage);
        this.catalogue = catalogue;
    }

    @Override
    protected List<? extends Page> pages() {
        Stream<Page> games = catalogue.offers().stream()
                .map(offer -> new Article.Chapter(offer.id(), offer.name(), () -> rulesOf(offer)));
        Page start = new Article.Chapter(
                "", MESSAGES.text("start"), () -> List.of(HelpSheet::writeStart, BOARD_KEYS, WINDOW_KEYS));
        return Stream.concat(Stream.of(start), games).toList();
    }

    private List<Consumer<Article>> rulesOf(Offer offer) {
        Guard guard = new Guard(failure -> catalogue.report(offer.id(), failure));
        List<Consumer<Article>> blocks = new ArrayList<>();
        for (HelpTopic topic : guard.get(() -> List.copyOf(offer.view().help()), List.<HelpTopic>of())) {
            Drawing picture = (surface, box) -> guard.run(() -> topic.picture().draw(surface, box));
            blocks.add(article -> guard.run(() -> article.illustrated(topic.title(), topic.body(), picture)));
        }
        blocks.add(BOARD_KEYS);
        return blocks;
    }

    private static void writeStart(Article article) {
        for (String topic : List.of("choose", "saved", "share")) {
            article.heading(MESSAGES.text("start." + topic));
            article.paragraph(MESSAGES.text("start." + topic + ".body"));
        }
    }

    private static void writeKeys(Article article, String heading, List<String> keys) {
        String modifier = SWT.MOD1 == SWT.COMMAND ? "⌘" : "Ctrl";
        article.heading(MESSAGES.text(heading));
        keys.forEach(key -> article.pair(MESSAGES.text("key." + key, modifier), MESSAGES.text("does." + key)));
    }
}
