package org.asobiba.app.help;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.PageFailure;
import org.asobiba.app.PagedDialog;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Drawing;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;

/** Each game's illustrated rules, and the keys that all games share. */
public final class HelpDialog extends PagedDialog {
    static final Messages MESSAGES = Messages.beside(HelpDialog.class);

    private static final Consumer<Article> BOARD_KEYS =
            article -> writeKeys(article, "keys.board", List.of("arrows", "pick", "tab", "pause", "new", "level"));
    private static final Consumer<Article> WINDOW_KEYS = article -> writeKeys(
            article, "keys.window", List.of("back", "unfinished", "tabs", "home", "preferences", "full", "help"));

    private final GameRegistry registry;

    public HelpDialog(Shell parent, String firstPage, GameRegistry registry) {
        super(parent, MESSAGES.text("title"), firstPage);
        this.registry = registry;
    }

    @Override
    protected List<? extends Page> pages() {
        Stream<Page> games = registry.games().stream()
                .map(installed -> new Article.Chapter(
                        installed.id(),
                        installed.name(),
                        page -> rulesOf(installed, new PageFailure(page, registry, installed))));
        Page start = new Article.Chapter(
                "", MESSAGES.text("start"), page -> List.of(HelpDialog::writeStart, BOARD_KEYS, WINDOW_KEYS));
        Stream<Page> activities = registry.activities().stream()
                .filter(installed -> installed.ask(activity -> !activity.help().isEmpty(), false))
                .map(installed -> new Article.Chapter(
                        installed.id(),
                        installed.name(),
                        page -> topics(() -> installed.activity().help(), installed::report)));
        return Stream.of(Stream.of(start), games, activities)
                .flatMap(Function.identity())
                .toList();
    }

    private static List<Consumer<Article>> rulesOf(InstalledGame installed, Consumer<Throwable> failed) {
        List<Consumer<Article>> blocks = topics(() -> installed.view().help(), failed);
        blocks.add(BOARD_KEYS);
        return blocks;
    }

    private static List<Consumer<Article>> topics(Supplier<List<HelpTopic>> topics, Consumer<Throwable> failed) {
        List<Consumer<Article>> blocks = new ArrayList<>();
        for (HelpTopic topic : new Guard(failed).get(() -> List.copyOf(topics.get()), List.<HelpTopic>of())) {
            Drawing picture = (surface, box) ->
                    new Guard(failed).run(() -> topic.picture().draw(surface, box));
            blocks.add(article ->
                    article.illustrated(guarded(topic.title(), failed), guarded(topic.body(), failed), picture));
        }
        return blocks;
    }

    /** A label reads its text again at each change of theme or language, so the guard has to stay with the text. */
    private static Text guarded(Text text, Consumer<Throwable> failed) {
        return locale -> new Guard(failed).get(() -> Objects.requireNonNull(text.in(locale)), "");
    }

    private static void writeStart(Article article) {
        for (String topic : List.of("choose", "people", "table", "stars", "saved", "share")) {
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
