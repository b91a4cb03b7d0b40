package org.asobiba.reversi.view.study;

import java.time.Duration;
import java.util.Optional;
import org.asobiba.core.Background;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.study.Notebook;
import org.asobiba.reversi.study.Study;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.view.records.RecordSite;
import org.asobiba.reversi.view.school.practice.MistakeOffer;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.Sound;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Study's controls: the board, as large as fits, and the side panel. They follow the session after each change. */
final class StudyScreen implements StudyActions.Window {
    private static final Messages MESSAGES = Messages.beside(StudyScreen.class);
    private static final Duration NOTICE_AT_LEAST = Duration.ofMillis(2500);
    private static final Duration NOTICE_PER_LETTER = Duration.ofMillis(70);
    private static final double MIN_PANEL_EMS = 20;
    private static final double MAX_PANEL_EMS = 58;

    private final Composite parent;
    private final ActivitySite site;
    private final Runnable changed;
    private final StudySession session;
    private final MistakeReasons reasons;
    private final StudyMenus menus;
    private final StudyBoard board;
    private final StudyHeader header;
    private final Composite modes;
    private final StackLayout stack = new StackLayout();
    private final StudyPanel panel;
    private final EditorPanel editor;
    private final TrialPanel trial;
    private Study seen;
    private Optional<ReviewedMove> seenAhead = Optional.empty();
    private Optional<Reason> seenReason = Optional.empty();
    private int notices;

    StudyScreen(Composite parent, ActivitySite site, Notebook notebook, Runnable changed) {
        this.parent = parent;
        this.site = site;
        this.changed = changed;
        Background background = Widgets.background(parent);
        session = new StudySession(notebook, background, new TrialLevels(), this::update);
        seen = session.study();
        reasons = new MistakeReasons(background, this::update);
        StudyActions actions = new StudyActions(site, session, this);
        menus = new StudyMenus(site, session, actions, new RecordSite(parent.getShell(), background, this::notice));
        board = new StudyBoard(parent, site, session, actions, reasons);
        announce(MESSAGES.text("board.keys"));
        header = new StudyHeader(parent, session, actions);
        board.onPointer(header::setPointed);
        modes = new Composite(parent, SWT.NONE);
        modes.setLayout(stack);
        panel = new StudyPanel(modes, session, actions, menus, reasons, this::em);
        editor = new EditorPanel(modes, session);
        trial = new TrialPanel(modes, session, actions, this::em);
        stack.topControl = panel.control();
        parent.addListener(SWT.Resize, event -> arrange());
        arrange();
        modes.layout();
    }

    StudySession session() {
        return session;
    }

    void receive(StudyRequest request) {
        if (request instanceof StudyRequest.Game game) {
            Study study = Study.of(GameTree.of(game.game())).playedAs(game.own());
            session.open(study.goTo(study.line()));
            game.review().ifPresent(time -> {
                session.review(study.line(), time);
                showReview();
            });
        } else if (request instanceof StudyRequest.Files files) {
            menus.opener().open(files.files());
        } else {
            paste();
        }
    }

    @Override
    public void focusBoard() {
        board.control().setFocus();
    }

    @Override
    public void focusComment() {
        panel.focusComment();
    }

    @Override
    public void showReview() {
        panel.show(StudyPanel.Page.REVIEW);
    }

    @Override
    public void notice(Text words) {
        int number = ++notices;
        header.setNotice(words);
        if (!words.get().isEmpty()) {
            announce(words);
            site.after(
                    NOTICE_AT_LEAST.plus(
                            NOTICE_PER_LETTER.multipliedBy(words.get().length())),
                    parent,
                    () -> {
                        if (number == notices) {
                            header.setNotice(Text.NONE);
                        }
                    });
        }
    }

    @Override
    public void announce(Text words) {
        Widgets.announce(parent, words);
    }

    @Override
    public void speakPosition() {
        announce(header.words());
    }

    @Override
    public void copy() {
        menus.copyLine();
    }

    @Override
    public void paste() {
        menus.opener().paste();
    }

    private void update() {
        reasons.follow(session);
        board.update();
        header.control().redraw();
        session.editor().ifPresent(editor::update);
        session.trial().ifPresent(trial::update);
        if (session.isStudying()) {
            panel.update();
        }
        Control top = session.isStudying()
                ? panel.control()
                : session.trial().isPresent() ? trial.control() : editor.control();
        if (stack.topControl != top) {
            stack.topControl = top;
            modes.layout();
            focusBoard();
            announce(top == panel.control() ? StudyTexts.narration(session) : Widgets.shownText((Composite) top));
        }
        tellNews();
    }

    /** Sounds and speaks what has changed since the last time, and has it stored. */
    private void tellNews() {
        Study before = seen;
        Study now = session.study();
        boolean sought = session.mistakeAhead().isPresent() && seenAhead.isEmpty();
        seen = now;
        seenAhead = session.mistakeAhead();
        if (!now.at().equals(before.at())
                || !now.tree().start().equals(before.tree().start())
                || sought) {
            notices++;
            header.setNotice(
                    now.position().isOver() ? Text.NONE : StudyTexts.event(now).orElse(Text.NONE));
            announce(StudyTexts.narration(session));
            if (!now.at().isRoot() && now.at().parent().equals(before.at())) {
                site.sound(Sound.PLACE);
            }
        }
        Optional<Reason> reason = reasons.current();
        reason.filter(any -> !reason.equals(seenReason)).map(Reason::words).ifPresent(this::announce);
        seenReason = reason;
        if (now.review().finished()
                && !before.review().finished()
                && now.review().line().equals(before.review().line())) {
            announce(StudyTexts.summary(now.review()));
            if (now.tree().isMainLine(now.review().line())) {
                MistakeOffer.of(now.review().verdicts(), now.own()).keep(site);
            }
        }
        changed.run();
    }

    /** The size of the panel's text. It is a little less in the smallest window, and more in a large one. */
    private double em() {
        double plain = Widgets.ems(parent, 100) / 100.0;
        Point size = parent.getSize();
        return Math.max(0.85 * plain, Math.min(1.3 * plain, Math.min(size.y / 38.0, size.x / 56.0)));
    }

    private void arrange() {
        Point size = parent.getSize();
        double em = em();
        int margin = (int) (em * 0.5);
        int least = (int) Math.max(MIN_PANEL_EMS * em, size.x * 0.36);
        int side = Math.max(0, Math.min(size.y, size.x - least - margin));
        int width = (int) Math.min(MAX_PANEL_EMS * em, size.x - side - margin);
        int left = (size.x - side - width - margin) / 2;
        int top = margin + (int) (StudyHeader.HEIGHT * em);
        board.control().setBounds(left, 0, side, size.y);
        header.control().setBounds(left + side, margin, width, top - margin);
        modes.setBounds(left + side, top + 2, width, size.y - top - margin - 2);
    }
}
