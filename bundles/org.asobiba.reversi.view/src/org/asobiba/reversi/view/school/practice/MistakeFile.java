package org.asobiba.reversi.view.school.practice;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.asobiba.reversi.school.mistakes.MistakeBook;
import org.asobiba.ui.StoredText;
import org.asobiba.ui.TabSite;

/** A person's stored mistakes. Study and the School both change them, so each change starts from a fresh read. */
final class MistakeFile {
    private MistakeFile() {}

    static void read(TabSite site, Consumer<MistakeBook> done) {
        file(site).read(MistakeBook::parse, book -> done.accept(book.orElse(MistakeBook.EMPTY)));
    }

    static void update(TabSite site, UnaryOperator<MistakeBook> change) {
        read(site, book -> file(site).write(change.apply(book).toText()));
    }

    private static StoredText file(TabSite site) {
        return site.personFile(MistakeBook.FILE, MistakeBook.VERSION);
    }
}
