package org.asobiba.reversi.view.study;

import java.util.List;
import java.util.function.DoubleSupplier;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.study.TrialGame;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.widgets.Widgets;
import org.asobiba.ui.widgets.Widgets.Choice;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The side panel while the person plays on against the computer. */
final class TrialPanel {
    private static final Messages MESSAGES = Messages.beside(TrialPanel.class);

    private final StudySession session;
    private final StudyActions actions;
    private final Composite panel;
    private final Label status;
    private final ScoreSheetView sheet;
    private final Button takeBack;
    private final Button level;

    TrialPanel(Composite parent, StudySession session, StudyActions actions, DoubleSupplier em) {
        this.session = session;
        this.actions = actions;
        panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .margins(2, 0)
                .spacing(0, Widgets.ems(parent, 0.2))
                .applyTo(panel);
        status = Widgets.heading(panel, Text.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(1, Widgets.ems(parent, 2))
                .indent(0, Widgets.ems(parent, 0.4))
                .applyTo(status);
        sheet = new ScoreSheetView(panel, session, actions, em);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(sheet.control());
        level = actions.menuButton(
                StudyPanel.addRow(panel),
                Text.NONE,
                () -> List.of(TrialLevels.keys().stream()
                        .map(key -> new Choice(
                                TrialLevels.numbered(key),
                                session.trial()
                                        .filter(game -> game.level().equals(key))
                                        .isPresent(),
                                () -> actions.setLevel(key)))
                        .toList()));
        Composite middle = StudyPanel.addRow(panel);
        takeBack = actions.withKeys(Widgets.button(middle, MESSAGES.text("trial.take-back"), actions::takeBack));
        actions.withKeys(Widgets.button(
                middle,
                MESSAGES.text("trial.swap"),
                () -> session.trial().map(TrialGame::swapped).ifPresent(session::setTrial)));
        actions.withKeys(
                Widgets.mainButton(StudyPanel.addRow(panel), MESSAGES.text("trial.back"), session::backToStudy));
    }

    Control control() {
        return panel;
    }

    void update(TrialGame game) {
        Widgets.say(status, status(game));
        sheet.update();
        Widgets.say(level, ChoiceMenu.dropping(MESSAGES.text("trial.level", TrialLevels.numbered(game.level()))));
        actions.enable(takeBack, game.takenBack().isPresent());
    }

    private Text status(TrialGame game) {
        Position position = session.position();
        if (position.isOver()) {
            return position.leader()
                    .map(winner -> winner == game.person()
                            ? MESSAGES.text("trial.won")
                            : ReversiTexts.wins(TrialLevels.name(game.level())))
                    .orElse(MESSAGES.text("lead.draw"));
        }
        return game.awaitsComputer() ? MESSAGES.text("trial.thinking") : MESSAGES.text("trial.your-turn");
    }
}
