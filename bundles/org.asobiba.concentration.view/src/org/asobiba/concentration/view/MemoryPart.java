package org.asobiba.concentration.view;

import jakarta.annotation.PostConstruct;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.view.pictures.OwnPictures;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.Table;
import org.eclipse.swt.widgets.Composite;

/** The e4 part of any memory game. */
public final class MemoryPart {
    @PostConstruct
    void create(Composite parent, GameSite site) {
        site.show(parent, MemoryPart::board);
    }

    static Board<Pick, PublicState, CardEvent> board(Table<Pick, PublicState> table) {
        Faces faces = new Faces(table.view().settings().look());
        InputMapper<Pick> input =
                InputMapper.picking(card -> table.play(table.view().turn().seat(), new Pick(card)));
        CardPainter painter = new CardPainter(table, faces);
        return OwnPictures.addTo(
                new Board<>(painter, input, new MemoryDescriber(table, faces)), table, faces::replaceFirst);
    }
}
