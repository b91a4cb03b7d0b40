package org.asobiba.reversi.view.school.practice;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.school.mistakes.MistakeBook;
import org.asobiba.reversi.school.mistakes.OwnMistake;
import org.asobiba.reversi.view.board.Diagram;
import org.asobiba.reversi.view.school.PictureMenu;
import org.asobiba.reversi.view.school.SchoolSection;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.widgets.Composite;

/** A person's own mistakes: those of one game when Study sends them, and otherwise those of all their reviewed games. */
public final class MistakeSection implements SchoolSection {
    /** A sitting has no more than this, so that a long backlog does not put anybody off. */
    private static final int SITTING = 10;

    @Override
    public Text name() {
        return PracticeTexts.of("mistakes");
    }

    @Override
    public void paint(Surface surface, Box box) {
        PracticeArt.MISTAKE.draw(surface, box);
    }

    @Override
    public Text line(Map<String, String> record) {
        return PracticeTexts.of("mistakes.line");
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(new HelpTopic(name(), PracticeTexts.of("mistakes.help"), PracticeArt.MISTAKE));
    }

    @Override
    public void open(SchoolTab school) {
        Composite blank = BlankScreen.show(school);
        MistakeFile.read(school.site(), book -> {
            if (!blank.isDisposed()) {
                school.show(page ->
                        new PictureMenu(page, title(book), Optional.of(school::showMenu), items(school, book), 0));
            }
        });
    }

    @Override
    public void receive(SchoolTab school, Object request) {
        if (request instanceof MistakeOffer offer && !offer.mistakes().isEmpty()) {
            MistakeScreen.show(school, offer.mistakes(), 0, () -> open(school));
        }
    }

    private Text title(MistakeBook book) {
        if (!book.unreadable().isEmpty()) {
            return PracticeTexts.of("mistakes.unreadable", book.unreadable().size());
        }
        return book.cards().isEmpty() ? PracticeTexts.of("mistakes.none") : name();
    }

    private List<PictureMenu.Item> items(SchoolTab school, MistakeBook book) {
        LocalDate today = LocalDate.now();
        List<OwnMistake> due = book.due(today);
        List<PictureMenu.Item> items = new ArrayList<>();
        if (!due.isEmpty()) {
            items.add(new PictureMenu.Item(
                    PracticeTexts.of("mistakes.due"),
                    PracticeTexts.of("mistakes.count", due.size()),
                    (surface, box) -> PracticeArt.paintDay(surface, box, today.getDayOfMonth(), false),
                    OptionalInt.empty(),
                    () -> MistakeScreen.show(
                            school, due.subList(0, Math.min(SITTING, due.size())), 0, () -> open(school))));
        }
        if (!book.cards().isEmpty()) {
            items.add(new PictureMenu.Item(
                    PracticeTexts.of("mistakes.all"),
                    PracticeTexts.of(
                            "mistakes.learned", book.learned(), book.cards().size()),
                    PracticeArt.MISTAKE,
                    OptionalInt.empty(),
                    () -> MistakeScreen.show(school, book.all(), 0, () -> open(school))));
        }
        items.add(new PictureMenu.Item(
                PracticeTexts.of("mistakes.play"),
                PracticeTexts.of("mistakes.play.line"),
                new Diagram("-.-- .OX- -XO."),
                OptionalInt.empty(),
                () -> school.site().openGame(ClassicRating.GAME_ID)));
        return items;
    }
}
