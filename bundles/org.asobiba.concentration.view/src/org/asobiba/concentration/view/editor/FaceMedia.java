package org.asobiba.concentration.view.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairId;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.pictures.ImportLimits;
import org.asobiba.concentration.pictures.ImportResult;
import org.asobiba.concentration.pictures.Importer;
import org.asobiba.core.Background;
import org.asobiba.core.text.BadInput;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Shell;

/** Puts a picture or a sound on one card of the selected pair, and takes it off. */
final class FaceMedia {
    private final Shell shell;
    private final DeckStore store;
    private final DeckEdits edits;
    private final PairForm.Owner owner;
    private final Background background;

    FaceMedia(Shell shell, DeckStore store, DeckEdits edits, PairForm.Owner owner) {
        this.shell = shell;
        this.store = store;
        this.edits = edits;
        this.owner = owner;
        background = Widgets.background(shell);
    }

    static boolean isSound(Path file) {
        return file.toString().matches("(?is).*\\.(wav|mp3|m4a|ogg)");
    }

    List<Widgets.Choice> pictureMenu(PairSide side) {
        CardFace face = side.of(edits.pairAt(edits.row()));
        List<Widgets.Choice> items = new ArrayList<>();
        items.add(FormRows.item(
                "picture.choose", () -> FilePrompts.pictures(shell, false).forEach(file -> setPicture(side, file))));
        face.photo().ifPresent(photo -> {
            for (FacePicture.Framing framing : FacePicture.Framing.values()) {
                items.add(new Widgets.Choice(
                        EditorMessages.say("framing." + framing),
                        photo.framing() == framing,
                        () -> change(side, old -> PhotoLayout.framed(old, framing))));
            }
        });
        if (face.picture().isPresent()) {
            items.add(FormRows.item("picture.remove", () -> change(side, old -> old.withPicture(Optional.empty()))));
        }
        return items;
    }

    List<Widgets.Choice> soundMenu(PairSide side) {
        List<Widgets.Choice> items = new ArrayList<>();
        items.add(new Widgets.Choice(
                EditorMessages.say("sound.choose", ImportLimits.SOUND_SECONDS),
                false,
                () -> FilePrompts.sound(shell).forEach(file -> setSound(side, file))));
        side.of(edits.pairAt(edits.row())).sound().ifPresent(sound -> {
            items.add(FormRows.item(
                    "sound.listen",
                    () -> background.start(task -> store.media(sound), Widgets::playSound, owner::complain)));
            items.add(FormRows.item("sound.remove", () -> change(side, old -> old.withSound(Optional.empty()))));
        });
        return items;
    }

    void setPicture(PairSide side, Path file) {
        load(side, () -> {
            FacePicture photo = photoOf(file);
            return face -> face.withPicture(Optional.of(photo));
        });
    }

    void setSound(PairSide side, Path file) {
        load(side, () -> {
            MediaId sound = store.addSound(file);
            return face -> face.withSound(Optional.of(sound));
        });
    }

    private FacePicture photoOf(Path file) {
        List<ImportResult> results = new ArrayList<>();
        Importer.run(List.of(file), (result, done, total) -> results.add(result), () -> !results.isEmpty());
        for (ImportResult result : results) {
            if (result instanceof ImportResult.Imported imported) {
                return store.addPhoto(imported.picture(), FacePicture.Framing.WHOLE);
            } else if (result instanceof ImportResult.Skipped skipped) {
                throw new BadInput(EditorMessages.say("skipped.file", skipped.file(), skipped.reason()));
            }
        }
        throw new BadInput(EditorMessages.say("import.no-picture"));
    }

    /** The file goes to the pair that was selected when it was chosen, even if another is by the time that it is read. */
    private void load(PairSide side, Supplier<UnaryOperator<CardFace>> work) {
        PairId id = edits.pairAt(edits.row()).id();
        int row = edits.row();
        boolean existed = edits.hasPair();
        background.start(
                task -> work.get(),
                change -> owner.change(() -> {
                    int now =
                            edits.deck().pairs().stream().map(Pair::id).toList().indexOf(id);
                    edits.select(List.of(existed ? now : row));
                    edits.changeRow(pair -> side.change(pair, change));
                }),
                owner::complain);
    }

    private void change(PairSide side, UnaryOperator<CardFace> change) {
        owner.change(() -> edits.changeRow(pair -> side.change(pair, change)));
    }
}
