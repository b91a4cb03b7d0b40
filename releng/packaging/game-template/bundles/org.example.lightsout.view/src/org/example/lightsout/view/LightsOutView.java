package org.example.lightsout.view;

import org.asobiba.ui.Board;
import org.asobiba.ui.GameView;
import org.asobiba.ui.GridBoard;
import org.asobiba.ui.Piece;
import org.asobiba.ui.Table;
import org.asobiba.ui.TypedView;
import org.asobiba.ui.draw.ArtFile;
import org.asobiba.ui.draw.Tint;
import org.example.lightsout.model.LightsOutRules.State;
import org.example.lightsout.preferences.LightsOut;
import org.osgi.service.component.annotations.Component;

/** The board. The platform adds the tile, the frame, the keyboard's cursor, saves and statistics. */
@Component(service = GameView.class)
public final class LightsOutView extends TypedView<Integer, State, Integer> {
    private static final ArtFile ART = ArtFile.beside(LightsOutView.class, "pieces.art");

    public LightsOutView() {
        super(new LightsOut());
    }

    @Override
    public Board<Integer, State, Integer> board(Table<Integer, State> table) {
        return new GridBoard<>(table, table.view().size(), table.view().size(), this::piece, cell -> cell)
                .withBackdrop(Tint.NIGHT)
                .withScoreTitle(text("presses"))
                .withStatus(
                        state -> text("status", state.cells().replace(".", "").length()))
                .board();
    }

    private Piece piece(State state, int cell) {
        String key = state.cells().charAt(cell) == 'o' ? "lit" : "dark";
        return new Piece(key, text(key), ART.drawing(key));
    }
}
