package org.asobiba.akeome.view;

import jakarta.annotation.PostConstruct;
import java.time.Year;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.preferences.AkeomeOptions;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.Table;
import org.eclipse.swt.widgets.Composite;

/** Akeome's e4 part. */
public final class AkeomePart {
    @PostConstruct
    void create(Composite parent, GameSite site) {
        site.show(parent, AkeomePart::board);
    }

    private static Board<AkeomeMove, AkeomeView, AkeomeEvent> board(Table<AkeomeMove, AkeomeView> table) {
        AkeomeInput input = new AkeomeInput(table);
        Years years = Years.of(table, Year.now());
        CelebrationAnimation celebration = new CelebrationAnimation(table, years);
        BallFaces faces = new BallFaces(table.view().settings().wording(), table.option(AkeomeOptions.LATIN));
        return new Board<>(
                        new WellPainter(table, faces, celebration, input::pointer),
                        input,
                        new AkeomeDescriber(table, faces, years, new SideCards(table, faces, years, celebration)))
                .opensWith(Board.Opening.TITLE);
    }
}
