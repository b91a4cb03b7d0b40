package org.asobiba.ui.frame;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.art.Sticker;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Every player's face on a block as high as their place, with the winner in the middle. */
record Podium(List<Entry> entries, Optional<Sticker> sticker) implements Award {
    @Override
    public double heightInEms() {
        return 13;
    }

    @Override
    public void draw(Surface surface, Box box, double em) {
        surface.card(box, 0.7 * em, Tint.PANEL.mixed(Tint.GOLD, 0.14));
        Box inside = box.inset(0.45 * em);
        Deque<Entry> order = new ArrayDeque<>();
        entries.stream().sorted(Comparator.comparingInt(Entry::place)).forEach(entry -> {
            if (order.size() % 2 == 0) {
                order.addLast(entry);
            } else {
                order.addFirst(entry);
            }
        });
        double width = 1.0 / entries.size();
        int column = 0;
        for (Entry entry : order) {
            drawColumn(surface, inside.part(column++ * width, 0, width, 1), entry, em);
        }
        sticker.ifPresent(won -> won.draw(surface, new Box(inside.right() - 2.8 * em, inside.y(), 2.8 * em, 2.8 * em)));
    }

    @Override
    public Text words() {
        return Text.join(
                ", ",
                entries.stream()
                        .map(entry -> GameFrame.MESSAGES.text("place", entry.place(), entry.name()))
                        .toList());
    }

    private static void drawColumn(Surface surface, Box column, Entry entry, double em) {
        double face = Math.min(column.width() * 0.94, column.height() * 0.3);
        double height = column.height() * Math.max(0.26, 0.55 - 0.095 * (entry.place() - 1));
        Box block = new Box(column.x() + 1, column.bottom() - height, column.width() - 2, height);
        surface.fill(
                Shape.rounded(block, 0.3 * em), Tint.PANEL.mixed(entry.who().colour(), 0.35));
        Box portrait = Box.around(new Spot(block.centre().x(), block.y() - face / 2 - 1), face, face);
        entry.who().face().draw(surface, portrait);
        if (entry.place() == 1) {
            Icon.CROWN.in(Tint.GOLD).draw(surface, portrait.scaled(0.55).moved(0, -0.72 * face));
        }
        double line = column.height() * 0.085;
        Box top = new Box(block.x() + 1, block.y() + 1, block.width() - 2, 1.2 * line);
        surface.write(entry.score(), top, Lettering.of(1.15 * line, Tint.INK).bold());
        surface.write(entry.name(), top.moved(0, 1.05 * line), Lettering.of(0.75 * line, Tint.INK));
        entry.stars()
                .ifPresent(count -> StarAward.drawStars(
                        surface,
                        new Box(block.x() + 2, block.bottom() - 0.85 * line, block.width() - 4, 0.8 * line),
                        count));
    }

    /** One player. The stars are those of a person in a game that gives any. */
    record Entry(Occupant who, Text name, Text score, int place, Optional<Integer> stars) {}
}
