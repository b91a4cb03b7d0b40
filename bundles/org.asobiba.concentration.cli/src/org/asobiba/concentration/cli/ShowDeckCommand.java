package org.asobiba.concentration.cli;

import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.pictures.DeckStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code asobiba decks show NAME}: a pair a line. No cell holds a tab or a line break, as a deck's words are tidy. */
@Command(name = "show")
final class ShowDeckCommand extends DeckCommand {
    @Parameters(paramLabel = "NAME")
    private String name = "";

    @Override
    void run(DeckStore store) {
        for (Pair pair : deck(store, name).pairs()) {
            print(String.join(
                            "\t",
                            cell(pair.first()),
                            cell(pair.second()),
                            pair.note(),
                            pair.first().reading(),
                            pair.second().reading())
                    .stripTrailing());
        }
    }

    private static String cell(CardFace face) {
        return (face.text()
                        + face.picture()
                                .map(picture -> " [" + label(picture) + "]")
                                .orElse(""))
                .strip();
    }

    private static String label(FacePicture picture) {
        return picture instanceof FacePicture.Photo photo
                        && !photo.description().isEmpty()
                ? photo.description()
                : picture.key();
    }
}
