package org.asobiba.reversi.view.classic;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.preferences.ClassicGame;
import org.asobiba.reversi.preferences.MatchOptions;
import org.asobiba.reversi.preferences.ReversiOptions;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.view.board.Diagram;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.Keycaps;
import org.asobiba.reversi.view.board.LevelEmblem;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.board.ReversiView;
import org.asobiba.reversi.view.board.SquareMark;
import org.asobiba.reversi.view.records.RecordExporter;
import org.asobiba.reversi.view.records.RecordSite;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.OptionChooser;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.osgi.service.component.annotations.Component;

/** How Classic Reversi looks on Home and in Help. */
@Component(service = GameView.class)
public final class ClassicView extends ReversiView<ClassicMove, ClassicBoard, ClassicEvent> {

    private static final Diagram MIDDLE_GAME = new Diagram("*OOO-- -OOXX- XXOXO- -XXOOO --XXO- ---X--");

    private static final List<LevelEmblem> LADDER = List.of(
            LevelEmblem.ACORN,
            LevelEmblem.SPROUT,
            LevelEmblem.TULIP,
            LevelEmblem.TREE,
            LevelEmblem.MOUNTAIN,
            LevelEmblem.CLOUD,
            LevelEmblem.RAINBOW,
            LevelEmblem.MOON,
            LevelEmblem.SUN,
            LevelEmblem.GALAXY);

    /** Made by Declarative Services. */
    public ClassicView() {
        super(new ClassicGame(), LADDER);
    }

    @Override
    public Board<ClassicMove, ClassicBoard, ClassicEvent> board(Table<ClassicMove, ClassicBoard> table) {
        return board(table, ClassicLinks.NONE);
    }

    static Board<ClassicMove, ClassicBoard, ClassicEvent> board(
            Table<ClassicMove, ClassicBoard> table, ClassicLinks links) {
        ClassicController controller = new ClassicController(table, links);
        ClassicDescriber describer = new ClassicDescriber(table, controller);
        Shortcuts shortcuts = new Shortcuts(
                controller, () -> new RecordExporter(RecordSite.of(table), () -> GameTree.of(controller.record())));
        return new Board<>(
                        new ClassicPainter(controller, describer, table.option(ReversiOptions.MARKERS)),
                        new ClassicInput(table, controller.display(), shortcuts),
                        describer)
                .opensWith(table.view().clock().isPresent() ? Board.Opening.TITLE : Board.Opening.AT_ONCE)
                .withExtras(parent -> {
                    if (table.isReplay()) {
                        return ClassicControls.forReplay(parent, controller);
                    }
                    return table.isForSmallChild()
                            ? new ChildControls(parent, shortcuts)::update
                            : new ClassicControls(parent, shortcuts)::update;
                });
    }

    @Override
    public Class<?> part() {
        return ClassicPart.class;
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        surface.fill(box, Tint.PANEL.mixed(Tint.WHITE.mixed(Tint.GOLD, 0.4).mixed(Tint.WOOD, 0.15), 0.5));
        Box board = boardOnTile(box);
        MIDDLE_GAME.draw(surface, board);
        paintSpares(surface, board, DiscColour.BLACK, -1);
        paintSpares(surface, board, DiscColour.WHITE, 1);
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                Diagram.flipping(),
                topic("turns", new Diagram("-.---- .OX--- -XO.-- --.---")),
                Diagram.corners(),
                topic("help", ClassicView::paintValues),
                topic("match", (surface, box) -> MatchPictures.paintClock(surface, box, 10, true)),
                topic("study", ClassicView::paintRecord),
                topic("keys", new Keycaps("URIV")));
    }

    @Override
    public Optional<OptionChooser> chooser(String key) {
        return MatchOptions.OPENING.key().equals(key) ? Optional.of(new OpeningChooser()) : Optional.empty();
    }

    @Override
    public Optional<Drawing> picture(String pickerKey, Options options) {
        return super.picture(pickerKey, options).or(() -> MatchPictures.of(pickerKey, options));
    }

    /** A player's spare discs, beside the board. */
    private static void paintSpares(Surface surface, Box board, DiscColour colour, int side) {
        double size = board.size();
        for (Spot offset : List.of(new Spot(0.68, 0.08), new Spot(0.88, 0.2), new Spot(0.68, 0.33))) {
            Spot centre = new Spot(
                    board.centre().x() + side * size * offset.x(),
                    board.centre().y() - side * size * offset.y());
            DiscArt.paint(surface, Box.around(centre, size * 0.26, size * 0.26), colour);
        }
    }

    private static void paintValues(Surface surface, Box box) {
        Diagram diagram = new Diagram("------ -OOO-- -XXO-- --XX--");
        diagram.draw(surface, box);
        Grid grid = diagram.grid(box);
        SquareMark.BEST.paint(surface, grid.box(4, 2));
        SquareMark.paintValue(surface, grid.box(4, 2), ReversiTexts.signed(4), true);
        SquareMark.paintValue(surface, grid.box(2, 0), ReversiTexts.signed(1), false);
        SquareMark.paintValue(surface, grid.box(0, 0), ReversiTexts.signed(-6), false);
    }

    private static void paintRecord(Surface surface, Box box) {
        surface.fill(Shape.rounded(box, box.size() * 0.05), Tint.SUNKEN);
        Box page = box.part(0.2, 0.1, 0.6, 0.8);
        surface.card(page, box.size() * 0.04, Tint.PANEL);
        List<String> lines = List.of("1. f5 d6", "2. c3 d3", "3. c4 f4", "4. c5 b3");
        Lettering lettering = Lettering.of(box.size() * 0.11, Tint.INK).left();
        for (int line = 0; line < lines.size(); line++) {
            surface.write(Text.of(lines.get(line)), page.part(0.22, 0.1 + 0.2 * line, 0.7, 0.2), lettering);
        }
    }
}
