package org.asobiba.app.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.asobiba.app.InstalledGame;
import org.asobiba.core.Player;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.Seat;
import org.asobiba.session.TableSetup;
import org.asobiba.storage.Store;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.RoundedPicture;
import org.asobiba.ui.frame.StarAward;
import org.eclipse.swt.widgets.Shell;

/** The pictures for each row of a table. It calls the game's plug-in, so the caller guards it. */
record TableItems(InstalledGame installed, Store store, TableSetup table, Consumer<TableSetup> changed) {
    private static final Messages MESSAGES = TablePage.MESSAGES;

    /** Who sits where, the seats that are free, and the way to let the next player start. */
    List<PictureRow.Item> seats() {
        List<PictureRow.Item> items = new ArrayList<>();
        if (table.seats().size() < 2) {
            return items;
        }
        List<Occupant> seated = occupants().of(table.seats(), table.options());
        Optional<TableSetup> rotated = table.rotated();
        for (int seat = 0; seat < seated.size(); seat++) {
            Text caption = occupants().caption(table.seats().get(seat), table.options());
            Optional<TableSetup> vacated = table.vacate(seat);
            boolean starts = seat == 0 && rotated.isPresent();
            Drawing face = seated.get(seat).face();
            Drawing picture = (surface, box) -> {
                face.draw(surface, box.fit(1));
                if (starts) {
                    Icon.FLAG.in(Tint.INDIGO).draw(surface, box.part(0, 0, 0.24, 0.34));
                }
                if (vacated.isPresent()) {
                    Icon.CLOSE.in(Tint.MUTED).draw(surface, box.part(0.84, 0, 0.16, 0.22));
                }
            };
            Text name = MESSAGES.text(starts ? "seat.first" : "seat", seat + 1, caption);
            items.add(new PictureRow.Item(picture, caption, name, false, true, () -> vacated.ifPresent(changed)));
        }
        Drawing free = (surface, box) -> surface.stroke(Shape.oval(box.fit(1).scaled(0.8)), Tint.MUTED, 2);
        IntStream.range(seated.size(), table.maxSeats())
                .forEach(seat -> items.add(item(free, MESSAGES.text("free"), false, Optional.empty())));
        if (rotated.isPresent()) {
            items.add(item(TableItems::drawRotation, MESSAGES.text("rotate"), false, rotated));
        }
        return items;
    }

    List<PictureRow.Item> candidates() {
        return table.candidates().stream()
                .map(who -> {
                    Text name = occupants().caption(who, table.options());
                    return new PictureRow.Item(
                            occupants().face(who, table.options()),
                            name,
                            name,
                            table.seats().contains(who),
                            true,
                            () -> table.tap(who).ifPresent(changed));
                })
                .toList();
    }

    List<PictureRow.Item> steps() {
        List<PictureRow.Item> items = new ArrayList<>();
        List<Level> levels = installed.sheet().levels();
        Map<String, Integer> stars = store.statistics().stars(installed.game());
        for (int index = 0;
                index < levels.size() && levels.size() > 1 && table.step().isPresent();
                index++) {
            String key = levels.get(index).key();
            int won = stars.getOrDefault(key, 0);
            Optional<TableSetup> chosen = table.atStep(key);
            Drawing step = stepPicture(installed.sheet().atStep(table.options(), key), index + 1);
            Drawing picture = (surface, box) -> {
                step.draw(surface, box.part(0, 0, 1, 0.76));
                StarAward.drawStars(surface, box.part(0, 0.77, 1, 0.24), won);
            };
            Text caption = installed.labels().level(key);
            items.add(new PictureRow.Item(
                    picture,
                    caption,
                    MESSAGES.text("step", caption, won),
                    table.step().equals(Optional.of(key)),
                    chosen.isPresent(),
                    () -> chosen.ifPresent(changed)));
        }
        return items;
    }

    /** The picker's items, and after them the way to the game's own dialog if it has one. */
    List<PictureRow.Item> of(Picker picker, Shell parent, Guard guard) {
        List<PictureRow.Item> items = new ArrayList<>(itemsOf(picker));
        installed.view().chooser(picker.key()).ifPresent(chooser -> {
            Text label = installed.words(chooser::label);
            Drawing picture = installed.guarded(chooser.picture());
            items.add(new PictureRow.Item(
                    (surface, box) -> picture.draw(surface, box.fit(4 / 3.0)),
                    label,
                    label,
                    false,
                    true,
                    () -> guard.run(() -> chooser.ask(parent, table.options())
                            .flatMap(table::with)
                            .ifPresent(changed))));
        });
        return items;
    }

    private List<PictureRow.Item> itemsOf(Picker picker) {
        return picker.items().stream()
                .map(item -> {
                    Text label = installed.words(item::label);
                    Options options = OptionTexts.read(
                            installed.sheet(), table.options(), item.values().texts());
                    Drawing picture = picture(picker.key(), options)
                            .orElseGet(() -> badge(Text.of(picker.items().indexOf(item) + 1)));
                    return item(picture, label, table.has(item.values()), table.with(item.values()));
                })
                .toList();
    }

    /** The game's own picture, with the character to beat if that is what the step changes. Else its number. */
    private Drawing stepPicture(Options options, int number) {
        Optional<Drawing> own = picture(Picker.LEVEL, options);
        List<Player> players = Lineups.playersIfSound(installed.game(), options);
        Optional<Drawing> opponent = players.stream()
                .filter(player -> players.size() == 2 && table.maxSeats() == 2 && player instanceof Player.Computer)
                .findFirst()
                .map(computer -> occupants().face(new Seat.Computer((Player.Computer) computer), options));
        if (own.isEmpty() || opponent.isEmpty()) {
            return own.or(() -> opponent).orElseGet(() -> badge(Text.of(number)));
        }
        return (surface, box) -> {
            own.get().draw(surface, box.part(0.42, 0.1, 0.58, 0.8));
            opponent.get().draw(surface, box.part(0, 0, 0.5, 1));
        };
    }

    private Optional<Drawing> picture(String pickerKey, Options options) {
        Object key = List.of(installed, pickerKey, options);
        return installed
                .ask(() -> installed.view().picture(pickerKey, options), Optional.<Drawing>empty())
                .map(installed::guarded)
                .map(picture -> (surface, box) ->
                        new RoundedPicture(key, picture, box.size() / 10).draw(surface, box.fit(4 / 3.0)));
    }

    private static Drawing badge(Text number) {
        return (surface, box) -> {
            surface.fill(Shape.oval(box.fit(1).scaled(0.9)), Tint.INDIGO);
            surface.write(number, box, Lettering.of(box.size() / 2, Tint.PANEL).bold());
        };
    }

    private static void drawRotation(Surface surface, Box box) {
        Icon.AGAIN.in(Tint.MUTED).draw(surface, box.scaled(0.9));
        Icon.FLAG.in(Tint.INDIGO).draw(surface, box.scaled(0.36));
    }

    private PictureRow.Item item(Drawing picture, Text label, boolean chosen, Optional<TableSetup> result) {
        return new PictureRow.Item(picture, label, label, chosen, result.isPresent(), () -> result.ifPresent(changed));
    }

    private Occupants occupants() {
        return new Occupants(installed.game(), store.people());
    }
}
