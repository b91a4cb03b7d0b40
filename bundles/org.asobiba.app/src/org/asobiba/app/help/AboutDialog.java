package org.asobiba.app.help;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.PagedDialog;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.eclipse.swt.widgets.Shell;
import org.osgi.framework.FrameworkUtil;

/** The version, the tutorials that the games come from, and the licences of what the product includes. */
public final class AboutDialog extends PagedDialog {
    private static final Messages MESSAGES = HelpDialog.MESSAGES;

    public AboutDialog(Shell parent) {
        super(parent, MESSAGES.text("about"), "");
    }

    @Override
    protected List<? extends Page> pages() {
        return List.of(
                new Article.Chapter(
                        "",
                        Messages.beside(GameRegistry.class).text("title"),
                        page -> List.of(AboutDialog::writeCredit)),
                new Article.Chapter(
                        "licences", MESSAGES.text("licences"), page -> List.of(AboutDialog::writeLicences)));
    }

    private static void writeCredit(Article article) {
        article.paragraph(MESSAGES.text(
                "version", FrameworkUtil.getBundle(AboutDialog.class).getVersion()));
        article.paragraph(MESSAGES.text("about.body"));
        article.heading(MESSAGES.text("credit"));
        article.paragraph(MESSAGES.text("credit.body"));
    }

    private static void writeLicences(Article article) {
        article.paragraph(MESSAGES.text("licences.body"));
        try (InputStream in = AboutDialog.class.getResourceAsStream("libraries.tsv")) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t"))
                    .forEach(library -> article.pair(Text.of(library[0]), Text.of(library[1])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
