package org.asobiba.reversi.view.school.drills;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.school.drills.DrillProgress;
import org.asobiba.reversi.school.drills.OpeningFamily;
import org.asobiba.reversi.view.board.Diagram;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.school.PictureMenu;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;

/** The three menus on the way to a drill. Each comes back with the keyboard where it was left. */
record DrillMenus(SchoolTab school) {
    private static final Messages MESSAGES = DrillsSection.MESSAGES;

    void showFamilies(OpeningFamily focused) {
        List<PictureMenu.Item> items =
                Stream.of(OpeningFamily.values()).map(this::itemFor).toList();
        school.show(page ->
                new PictureMenu(page, MESSAGES.text("name"), Optional.of(school::showMenu), items, focused.ordinal()));
    }

    private PictureMenu.Item itemFor(OpeningFamily family) {
        List<Opening> members = family.members();
        return new PictureMenu.Item(
                nameOf(family),
                MESSAGES.text("lines", members.size()),
                new PositionPicture(members.get(0).end()),
                OptionalInt.of(progress().stars(family)),
                () -> {
                    if (members.size() == 1) {
                        showColours(members.get(0), DiscColour.BLACK, () -> showFamilies(family));
                    } else {
                        showMembers(family, members.get(0));
                    }
                });
    }

    private void showMembers(OpeningFamily family, Opening focused) {
        List<Opening> members = family.members();
        List<PictureMenu.Item> items = members.stream()
                .map(opening -> new PictureMenu.Item(
                        opening.name(),
                        MESSAGES.text("moves", opening.moves().size()),
                        new PositionPicture(opening.end()),
                        OptionalInt.of(progress().stars(opening)),
                        () -> showColours(opening, DiscColour.BLACK, () -> showMembers(family, opening))))
                .toList();
        school.show(page -> new PictureMenu(
                page, nameOf(family), Optional.of(() -> showFamilies(family)), items, members.indexOf(focused)));
    }

    private void showColours(Opening opening, DiscColour focused, Runnable back) {
        List<PictureMenu.Item> items = Stream.of(DiscColour.values())
                .map(colour -> new PictureMenu.Item(
                        MESSAGES.text("as", ReversiTexts.name(colour)),
                        Text.NONE,
                        (surface, box) ->
                                DiscArt.badge(colour).draw(surface, box.fit(1).scaled(0.8)),
                        OptionalInt.of(progress().stars(opening, colour)),
                        () -> DrillPlayer.start(school, opening, colour, () -> showColours(opening, colour, back))))
                .toList();
        school.show(page -> new PictureMenu(page, opening.name(), Optional.of(back), items, focused.ordinal()));
    }

    private DrillProgress progress() {
        return new DrillProgress(school.site().record());
    }

    private static Text nameOf(OpeningFamily family) {
        return family.head().map(Opening::name).orElse(MESSAGES.text("others"));
    }

    /** A whole board, drawn once for each size. */
    private record PositionPicture(Position position) implements Drawing {
        @Override
        public void draw(Surface surface, Box box) {
            surface.sprite(this, box.fit(1), new Diagram(position.cells().replaceAll("(.{8})(?!$)", "$1 ")));
        }
    }
}
