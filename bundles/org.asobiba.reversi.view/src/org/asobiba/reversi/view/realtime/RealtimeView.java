package org.asobiba.reversi.view.realtime;

import java.util.List;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.preferences.RealtimeGame;
import org.asobiba.reversi.preferences.ReversiOptions;
import org.asobiba.reversi.view.board.BoardFeedback;
import org.asobiba.reversi.view.board.Diagram;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.Effects;
import org.asobiba.reversi.view.board.Keycaps;
import org.asobiba.reversi.view.board.LevelEmblem;
import org.asobiba.reversi.view.board.ReversiView;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.osgi.service.component.annotations.Component;

/** How Real-time Reversi looks on Home and in Help. */
@Component(service = GameView.class)
public final class RealtimeView extends ReversiView<Square, RealtimeBoard, Placement> {

    private static final Diagram RACE = new Diagram("--.--- -OOO.- x//X-- -.X%O- --O%X- ---o--");

    private static final List<LevelEmblem> LADDER = List.of(
            LevelEmblem.BALLOON,
            LevelEmblem.BOAT,
            LevelEmblem.BICYCLE,
            LevelEmblem.CAR,
            LevelEmblem.TRAIN,
            LevelEmblem.ROCKET);

    /** Made by Declarative Services. */
    public RealtimeView() {
        super(new RealtimeGame(), LADDER);
    }

    @Override
    public Board<Square, RealtimeBoard, Placement> board(Table<Square, RealtimeBoard> table) {
        BoardFeedback feedback = new BoardFeedback(Effects.of(table));
        PendingMoves pending = new PendingMoves();
        RealtimeInput input = new RealtimeInput(table, feedback, pending);
        return new Board<>(
                        new RealtimePainter(table, input.entry(), feedback, pending),
                        input,
                        new RealtimeDescriber(table))
                .opensWith(table.option(ReversiOptions.COUNTDOWN) ? Board.Opening.COUNTDOWN : Board.Opening.TITLE)
                .withExtras(parent -> ShareBar.create(parent, () -> table.view().position()));
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        surface.fill(box, Tint.PANEL.mixed(Tint.WHITE.mixed(Tint.GREEN, 0.5), 0.5));
        Box board = boardOnTile(box);
        paintRush(surface, board, DiscColour.BLACK, -1);
        paintRush(surface, board, DiscColour.WHITE, 1);
        RACE.draw(surface, board);
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                Diagram.flipping(),
                topic("race", RealtimeView::paintMeter),
                new HelpTopic(
                        text("shield.title"),
                        text("shield.body", RealtimeBoard.PROTECTED_BELOW),
                        new Diagram("------ --XXx- -!SX-- -!!---")),
                Diagram.corners(),
                topic("keys", new Keycaps("d3")));
    }

    /** A disc that flies at the board from one side, with its streaks. */
    private static void paintRush(Surface surface, Box board, DiscColour colour, int side) {
        double size = board.size();
        Spot centre =
                new Spot(board.centre().x() + side * size * 0.68, board.centre().y() - side * size * 0.17);
        for (int streak = -1; streak <= 1; streak++) {
            double y = centre.y() + streak * size * 0.075;
            double length = size * (streak == 0 ? 0.36 : 0.28);
            surface.stroke(
                    Shape.from(centre.x(), y).lineTo(centre.x() + side * length, y),
                    Tint.INK.mixed(Tint.GREEN, 0.6).faded(0.6),
                    size * 0.025);
        }
        DiscArt.paint(surface, Box.around(centre, size * 0.32, size * 0.32), colour);
    }

    private static void paintMeter(Surface surface, Box box) {
        new Diagram("--OO-- x//X#- --O%o-").draw(surface, box.part(0, 0, 1, 0.8));
        Box meter = box.part(0.2, 0.87, 0.7, 0.07);
        DiscArt.badge(DiscColour.WHITE).draw(surface, box.part(0.07, 0.83, 0.1, 0.15));
        surface.fill(Shape.rounded(meter, meter.height()), Tint.LINE);
        surface.fill(Shape.rounded(meter.part(0, 0, 0.7, 1), meter.height()), Tint.INDIGO);
    }
}
