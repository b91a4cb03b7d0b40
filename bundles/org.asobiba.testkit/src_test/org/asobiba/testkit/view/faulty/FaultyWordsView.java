package org.asobiba.testkit.view.faulty;

import org.asobiba.ui.Board;
import org.asobiba.ui.Table;
import org.asobiba.ui.TypedView;

/** A view whose message files have one fault of each kind. */
public final class FaultyWordsView extends TypedView<Integer, String, Integer> {
    private final TypedView<Integer, String, Integer> sound;

    public FaultyWordsView(TypedView<Integer, String, Integer> sound) {
        super(sound.game());
        this.sound = sound;
    }

    @Override
    public Board<Integer, String, Integer> board(Table<Integer, String> table) {
        return sound.board(table);
    }
}
