package org.asobiba.concentration.view;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.concentration.model.Look;
import org.asobiba.concentration.view.deck.Decks;
import org.asobiba.concentration.view.deck.Face;

/** The faces of one game. They are built in at first, and the player's pictures may take their places. */
public final class Faces {
    private final List<Face> faces;

    Faces(Look look) {
        faces = new ArrayList<>(Decks.facesOf(look));
    }

    /** Puts these in place of the first faces. Any beyond the deck's size are left out. */
    public void replaceFirst(List<Face> pictures) {
        for (int face = 0; face < Math.min(faces.size(), pictures.size()); face++) {
            faces.set(face, pictures.get(face));
        }
    }

    Face get(int face) {
        return faces.get(face);
    }
}
