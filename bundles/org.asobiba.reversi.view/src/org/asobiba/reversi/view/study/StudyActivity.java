package org.asobiba.reversi.view.study;

import java.nio.file.Path;
import java.util.List;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.study.BoardFigure;
import org.asobiba.reversi.view.board.Diagram;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.Keycaps;
import org.asobiba.reversi.view.records.RecordOpener;
import org.asobiba.ui.Activity;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.ActivityTab;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** Study, as the window lists and opens it. */
@Component(service = Activity.class, property = Activity.ID + "=reversi-study")
public final class StudyActivity implements Activity {
    static final String ID = "reversi-study";

    private static final Messages MESSAGES = Messages.beside(StudyActivity.class);

    @Override
    public Text name() {
        return MESSAGES.text("title");
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        surface.fill(box, Tint.FELT);
        Box square = box.fit(1);
        Box lens = square.part(0.1, 0.1, 0.6, 0.6);
        DiscArt.paint(surface, lens, DiscColour.WHITE);
        surface.stroke(
                Shape.oval(lens).plus(Shape.from(63, 63).lineTo(86, 86).fitted(square)),
                Tint.YELLOW,
                square.size() * 0.11);
    }

    @Override
    public ActivityTab open(Composite parent, ActivitySite site) {
        return new StudyTab(parent, site);
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                new HelpTopic(
                        MESSAGES.text("help.moves.title"),
                        MESSAGES.text("help.moves.body"),
                        new Diagram("-.---- .OXx-- -XO.-- --.---")),
                new HelpTopic(
                        MESSAGES.text("help.values.title"),
                        MESSAGES.text("help.values.body"),
                        StudyActivity::paintValues),
                new HelpTopic(
                        MESSAGES.text("page.review"), MESSAGES.text("help.review.body"), ReviewGraph::paintExample),
                new HelpTopic(
                        MESSAGES.text("help.records.title"),
                        MESSAGES.text("help.records.body"),
                        StudyActivity::paintFigure),
                new HelpTopic(MESSAGES.text("help.keys.title"), MESSAGES.text("help.keys.body"), new Keycaps("VNST")));
    }

    @Override
    public boolean opens(Path file) {
        return RecordOpener.recognises(file);
    }

    private static void paintValues(Surface surface, Box box) {
        Diagram diagram = new Diagram("------ -OOO-- -XXO-- --XX--");
        diagram.draw(surface, box);
        Grid grid = diagram.grid(box);
        StudyMarks.value(surface, grid.box(4, 2), new MoveValue(Square.E3, 4, true), true);
        StudyMarks.value(surface, grid.box(2, 0), new MoveValue(Square.C1, -2, true), false);
        StudyMarks.value(surface, grid.box(0, 0), new MoveValue(Square.A1, -6.5, false), false);
    }

    private static void paintFigure(Surface surface, Box box) {
        GameRecord game = new GameRecord(
                Position.START, List.of(Square.F5, Square.D6, Square.C3, Square.D3, Square.C4), RecordDetails.NONE);
        surface.fill(Shape.rounded(box, box.size() * 0.05), Tint.SUNKEN);
        DiagramExporter.paint(
                surface, box.scaled(0.92), new BoardFigure(game.end(), game.moves(), false, true, List.of()));
    }
}
