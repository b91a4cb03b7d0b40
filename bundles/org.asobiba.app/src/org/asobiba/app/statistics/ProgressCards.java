package org.asobiba.app.statistics;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.Scroller;
import org.asobiba.app.people.PersonFaces;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.HeadToHead;
import org.asobiba.storage.People;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonId;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.art.Mascot;
import org.asobiba.ui.art.Portrait;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Rows of small cards: a person's stars at each step of a game, and how they have done against each opponent. */
final class ProgressCards {
    private static final Messages MESSAGES = Messages.beside(ProgressCards.class);
    private static final int STARS = 3;
    private static final double STEP_EMS = 5.8;
    private static final double OPPONENT_EMS = 15.4;
    private static final double HEIGHT_EMS = 3.9;
    private static final int INSET = 3;

    private ProgressCards() {}

    static void addStars(Composite page, InstalledGame installed, Map<String, Integer> stars) {
        int earned = stars.values().stream().mapToInt(Integer::intValue).sum();
        Composite row = section(page, MESSAGES.text("stars", earned, STARS * stars.size()));
        stars.forEach((step, count) -> {
            Text name = installed.labels().level(step);
            addCard(row, STEP_EMS, MESSAGES.text("stars.step", name, count), (surface, box) -> {
                double unit = box.height() / HEIGHT_EMS;
                Box line = new Box(box.x() + 0.3 * unit, box.y() + 0.4 * unit, box.width() - 0.6 * unit, 1.5 * unit);
                surface.write(name, line, Lettering.of(0.95 * unit, Tint.INK));
                Box middle = new Box(box.centre().x() - 0.75 * unit, line.bottom(), 1.5 * unit, 1.5 * unit);
                for (int star = 0; star < STARS; star++) {
                    (star < count ? Icon.STAR.in(Tint.GOLD) : Icon.STAR_OUTLINE.in(Tint.MUTED))
                            .draw(surface, middle.moved((star - 1) * 1.55 * unit, 0));
                }
            });
        });
    }

    /** Somebody who has been removed is left out. */
    static void addOpponents(Composite page, People people, List<HeadToHead> records) {
        List<HeadToHead> known = records.stream()
                .filter(each -> !(each.other() instanceof PersonId id)
                        || people.find(id).isPresent())
                .toList();
        if (known.isEmpty()) {
            return;
        }
        Composite row = section(page, MESSAGES.text("opponents"));
        for (HeadToHead record : known) {
            Optional<Person> other = record.other() instanceof PersonId id ? people.find(id) : Optional.empty();
            Drawing face = other.map(PersonFaces::portrait).orElse(new Portrait(Mascot.ROBOT, Tint.MUTED));
            Text name = other.map(each -> MESSAGES.text("against", PersonFaces.politeName(each)))
                    .orElse(MESSAGES.text("against.computer"));
            Text tally = MESSAGES.text(
                    record.drawn() > 0 ? "tally.draws" : "tally", record.won(), record.lost(), record.drawn());
            addCard(row, OPPONENT_EMS, Text.join(": ", List.of(name, tally)), (surface, box) -> {
                double unit = box.height() / HEIGHT_EMS;
                face.draw(surface, new Box(box.x(), box.y(), box.height(), box.height()).scaled(0.76));
                Box line = new Box(
                        box.x() + box.height(),
                        box.y() + 0.3 * unit,
                        box.width() - box.height() - 0.7 * unit,
                        1.3 * unit);
                surface.write(name, line, Lettering.of(unit, Tint.INK).bold().left());
                surface.write(
                        tally,
                        line.moved(0, line.height()),
                        Lettering.of(0.95 * unit, Tint.INK).left());
                Box bar = new Box(line.x(), line.y() + 2.75 * unit, line.width(), 0.4 * unit);
                surface.fill(Shape.rounded(bar, 0.2 * unit), Tint.PANEL.mixed(Tint.MUTED, 0.25));
                if (record.won() > 0) {
                    Box won = new Box(bar.x(), bar.y(), bar.width() * record.won() / record.played(), bar.height());
                    surface.fill(Shape.rounded(won, 0.2 * unit), Tint.INDIGO);
                }
            });
        }
    }

    static void addHeading(Composite page, Text words) {
        Style.of(Widgets.label(page, words)).type(1, true, Tint.INDIGO);
    }

    private static Composite section(Composite page, Text heading) {
        addHeading(page, heading);
        Composite row = new Composite(page, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(0).applyTo(row);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(Scroller.NARROW, SWT.DEFAULT)
                .applyTo(row);
        return row;
    }

    private static void addCard(Composite row, double widthEms, Text description, Drawing content) {
        Canvas card = Widgets.picture(row, (surface, box) -> {
            surface.card(box.inset(INSET), box.height() / 7, Tint.PANEL);
            content.draw(surface, box.inset(INSET));
        });
        Widgets.name(card, () -> description);
        card.setLayoutData(new RowData(Widgets.ems(row, widthEms), Widgets.ems(row, HEIGHT_EMS)));
    }
}
