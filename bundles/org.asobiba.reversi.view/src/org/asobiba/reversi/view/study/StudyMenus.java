package org.asobiba.reversi.view.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.RecordWriter;
import org.asobiba.reversi.study.BoardFigure;
import org.asobiba.reversi.study.Overlay;
import org.asobiba.reversi.study.Study;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.library.LibraryPanel;
import org.asobiba.reversi.view.records.OpenedRecords;
import org.asobiba.reversi.view.records.RecordExporter;
import org.asobiba.reversi.view.records.RecordOpener;
import org.asobiba.reversi.view.records.RecordSite;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.widgets.Widgets.Choice;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Composite;

/** The ways into and out of a study, and those to change its board. */
final class StudyMenus {
    private static final Messages MESSAGES = Messages.beside(StudyMenus.class);
    private static final String FOR_PRINT = "print";

    private final ActivitySite site;
    private final StudySession session;
    private final StudyActions actions;
    private final RecordSite records;
    private final RecordOpener opener;
    private final RecordExporter exporter;
    private final DiagramExporter diagrams;

    StudyMenus(ActivitySite site, StudySession session, StudyActions actions, RecordSite records) {
        this.site = site;
        this.session = session;
        this.actions = actions;
        this.records = records;
        opener = new RecordOpener(records, new OpenedRecords(), this::openRecord);
        exporter = new RecordExporter(records, () -> session.study().tree());
        diagrams = new DiagramExporter(records, this::figure);
    }

    RecordOpener opener() {
        return opener;
    }

    List<List<Choice>> open() {
        return List.of(
                List.of(
                        new Choice(MESSAGES.text("new"), false, () -> session.open(Study.EMPTY)),
                        new Choice(MESSAGES.text("set-up"), false, session::setUp)),
                opener.choices(),
                List.of(
                        new Choice(MESSAGES.text("recent"), false, this::chooseRecentGame),
                        new Choice(MESSAGES.text("earlier"), false, this::chooseEarlierStudy)));
    }

    List<List<Choice>> board() {
        List<Choice> turns = new ArrayList<>();
        turns.add(transform(ChoiceMenu.keyed(MESSAGES.text("rotate"), "R"), Symmetry.CLOCKWISE));
        turns.add(transform(MESSAGES.text("rotate.half"), Symmetry.HALF_TURN));
        turns.add(transform(MESSAGES.text("mirror"), Symmetry.MIRROR_LEFT_RIGHT));
        turns.add(transform(MESSAGES.text("mirror.diagonal", "a1–h8"), Symmetry.DIAGONAL));
        turns.add(transform(MESSAGES.text("mirror.diagonal", "a8–h1"), Symmetry.ANTIDIAGONAL));
        session.study()
                .toStandardOrientation()
                .ifPresent(symmetry -> turns.add(transform(MESSAGES.text("rotate.standard"), symmetry)));
        return List.of(
                actions.overlayChoices(),
                turns,
                List.of(new Choice(MESSAGES.text("details"), false, this::editDetails)));
    }

    List<List<Choice>> export() {
        List<Choice> figures = new ArrayList<>(diagrams.choices());
        figures.add(new Choice(
                MESSAGES.text("diagram.for-print"),
                isForPrint(),
                () -> site.keep(Map.of(FOR_PRINT, isForPrint() ? "" : "true"))));
        return List.of(
                List.of(
                        new Choice(MESSAGES.text("copy.line"), false, this::copyLine),
                        new Choice(MESSAGES.text("copy.position"), false, this::copyPosition)),
                exporter.choices(),
                figures);
    }

    /** Copies the moves up to the position on the board, or that position if no move leads to it. */
    void copyLine() {
        if (session.editor().isPresent() || session.study().at().isRoot()) {
            copyPosition();
        } else {
            copy(session.study().tree().lineTo(session.study().at()), MESSAGES.text("copied.line"));
        }
    }

    /** Makes the library's page, and gives what shows it a position. */
    Consumer<Position> library(Composite page) {
        return new LibraryPanel(
                page,
                site,
                move -> actions.play(List.of(move)),
                (tree, at) -> session.open(Study.of(tree).goTo(at)),
                actions::takesKey)::show;
    }

    /** A record opens at its end, where the result is, unless it has notes to be read from the start. */
    private void openRecord(GameTree tree) {
        Study study = Study.of(tree);
        session.open(tree.equals(GameTree.of(tree.mainLine())) ? study.goTo(study.line()) : study);
    }

    private void chooseRecentGame() {
        site.recentGames(PastGames.GAME_ID, games -> choose(MESSAGES.text("recent.title"), PastGames.entries(games)));
    }

    private void chooseEarlierStudy() {
        choose(
                MESSAGES.text("earlier.title"),
                session.notebook().earlier().stream()
                        .map(study -> new StudyChooser.Entry(
                                Text.join(
                                        " · ",
                                        List.of(
                                                StudyTexts.title(study.tree()),
                                                study.edited() ? MESSAGES.text("earlier.edited") : Text.NONE)),
                                study))
                        .toList());
    }

    private void editDetails() {
        DetailsDialog.ask(records.shell(), session.study().tree().details())
                .ifPresent(details ->
                        session.change(study -> study.edit(study.tree().withDetails(details))));
    }

    private void choose(Text title, List<StudyChooser.Entry> entries) {
        StudyChooser.ask(records.shell(), title, entries).ifPresent(session::open);
    }

    private Choice transform(Text words, Symmetry symmetry) {
        return new Choice(words, false, () -> actions.transform(symmetry));
    }

    private void copyPosition() {
        copy(new GameRecord(session.position(), List.of(), RecordDetails.NONE), MESSAGES.text("copied.position"));
    }

    private void copy(GameRecord game, Text done) {
        records.copy(RecordWriter.transcript(game), TextTransfer.getInstance(), done);
    }

    private boolean isForPrint() {
        return site.record().containsKey(FOR_PRINT);
    }

    private BoardFigure figure() {
        Position position = session.position();
        Text state = position.isOver()
                ? StudyTexts.result(position)
                : MESSAGES.text("to-move", ReversiTexts.name(position.toMove()));
        List<String> captions = Stream.of(session.study().tree().details().players(), state.get())
                .filter(line -> !line.isEmpty())
                .toList();
        return new BoardFigure(
                position, session.study().at().moves(), session.shows(Overlay.NUMBERS), isForPrint(), captions);
    }
}
