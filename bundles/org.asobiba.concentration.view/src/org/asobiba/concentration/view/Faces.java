package org.asobiba.concentration.view;

import java.util.List;
import org.asobiba.concentration.view.deck.Face;

/** The faces of one game. They are built in at first, and the player's pictures may take their places. */
final class Faces {
    private final List<Face> builtIn;
    private List<Face> pictures = List.of();

    Faces(List<Face> builtIn) {
        this.builtIn = builtIn;
    }

    /** Puts these, and no others, in place of the first faces. */
    void replaceFirst(List<Face> replacements) {
        pictures = List.copyOf(replacements);
    }

    Face get(int face) {
        return (face < pictures.size() ? pictures : builtIn).get(face);
    }
}
