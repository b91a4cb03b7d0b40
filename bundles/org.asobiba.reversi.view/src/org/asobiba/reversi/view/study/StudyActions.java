package org.asobiba.reversi.view.study;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.EngineLevel;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MoveGlyph;
import org.asobiba.reversi.records.MovePath;
import org.asobiba.reversi.study.Overlay;
import org.asobiba.reversi.study.PositionEditor;
import org.asobiba.reversi.study.Study;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.study.TrialGame;
import org.asobiba.reversi.view.school.practice.MistakeOffer;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.widgets.Widgets;
import org.asobiba.ui.widgets.Widgets.Choice;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** What Study's buttons, keys and mouse do. The letters A to H are left to name columns. */
final class StudyActions {
    private static final Messages MESSAGES = Messages.beside(StudyActions.class);
    private static final String LEVEL = "level";
    private static final String FIRST_LEVEL = "4";
    private static final Map<Character, Overlay> OVERLAY_KEYS =
            Map.of('v', Overlay.VALUES, 'n', Overlay.NUMBERS, 's', Overlay.STABLE, 't', Overlay.FLIPS);

    private final ActivitySite site;
    private final StudySession session;
    private final Window window;

    StudyActions(ActivitySite site, StudySession session, Window window) {
        this.site = site;
        this.session = session;
        this.window = window;
    }

    void focusBoard() {
        window.focusBoard();
    }

    /** Plays legal moves, or says that the tree is full. */
    void play(List<Square> moves) {
        try {
            moves.forEach(session::play);
        } catch (BadInput full) {
            window.notice(full.reason());
        }
    }

    void reviewLine() {
        session.review(session.study().line(), EngineLevel.DEFAULT_TIME);
    }

    void playOn() {
        if (!session.position().isOver()) {
            session.playOn(Optional.ofNullable(site.record().get(LEVEL))
                    .filter(TrialLevels.keys()::contains)
                    .orElse(FIRST_LEVEL));
        }
    }

    void setLevel(String key) {
        site.keep(Map.of(LEVEL, key));
        session.trial().ifPresent(game -> session.setTrial(game.against(key)));
    }

    void takeBack() {
        session.trial().flatMap(TrialGame::takenBack).ifPresent(session::setTrial);
    }

    void transform(Symmetry symmetry) {
        session.change(study -> study.transformed(symmetry));
    }

    List<Choice> overlayChoices() {
        return OVERLAY_KEYS.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(entry -> new Choice(
                        ChoiceMenu.keyed(name(entry.getValue()), Character.toUpperCase(entry.getKey())),
                        session.shows(entry.getValue()),
                        () -> session.toggle(entry.getValue())))
                .toList();
    }

    /** What can be done with the move on the board. */
    List<List<Choice>> moveChoices() {
        Study study = session.study();
        List<Choice> choices = new ArrayList<>();
        if (!study.tree().isMainLine(study.at())) {
            choices.add(new Choice(ChoiceMenu.keyed(MESSAGES.text("promote"), "P"), false, this::promote));
            choices.add(new Choice(MESSAGES.text("make-main"), false, () -> edit(GameTree::makeMainLine)));
            choices.add(new Choice(
                    ChoiceMenu.keyed(MESSAGES.text("to-main"), "Esc"),
                    false,
                    () -> session.change(Study::backToMainLine)));
        }
        if (!study.line().isRoot()) {
            choices.add(new Choice(
                    ChoiceMenu.keyed(MESSAGES.text(study.at().isRoot() ? "delete-all" : "delete"), "Del"),
                    false,
                    this::delete));
        }
        if (session.canUndo()) {
            choices.add(new Choice(ChoiceMenu.keyed(MESSAGES.text("undo"), "U"), false, session::undo));
        }
        List<Choice> notes = new ArrayList<>();
        notes.add(new Choice(ChoiceMenu.keyed(MESSAGES.text("write-comment"), "K"), false, window::focusComment));
        for (MoveGlyph glyph : MoveGlyph.values()) {
            boolean has = study.node().glyph() == glyph;
            if (glyph != MoveGlyph.NONE && !study.at().isRoot()) {
                Text words = Text.join("  ", List.of(Text.of(glyph.symbol()), name(glyph)));
                notes.add(new Choice(
                        words, has, () -> edit((tree, at) -> tree.withGlyph(at, has ? MoveGlyph.NONE : glyph))));
            }
        }
        return List.of(choices, notes);
    }

    void showMenu(Control owner, Supplier<List<List<Choice>>> groups) {
        site.guarded(() -> ChoiceMenu.show(owner, groups.get(), choice -> {
                    // Squares are typed on the board, and Space on the button would drop its menu again.
                    focusBoard();
                    site.guarded(choice.action()).run();
                }))
                .run();
    }

    /** A button that drops a menu, whose choices are asked for at each press. */
    Button menuButton(Composite parent, Text words, Supplier<List<List<Choice>>> groups) {
        Button button = Widgets.button(parent, ChoiceMenu.dropping(words), () -> {});
        button.addListener(SWT.Selection, event -> showMenu(button, groups));
        return withKeys(button);
    }

    /** Opens the School on the person's mistakes. In somebody else's game, it first asks whose. */
    void retry(Control button) {
        Set<DiscColour> own = session.study().own();
        if (own.isEmpty()) {
            showMenu(
                    button,
                    () -> List.of(Stream.of(DiscColour.values())
                            .map(colour -> new Choice(
                                    MESSAGES.text(
                                            "retry.side",
                                            StudyTexts.player(
                                                    session.study().tree().details(), colour)),
                                    false,
                                    () -> retry(Set.of(colour))))
                            .toList()));
        } else {
            retry(own);
        }
    }

    /** A button that is disabled would take the keyboard's focus with it. */
    void enable(Button button, boolean enabled) {
        if (!enabled && button.isFocusControl()) {
            focusBoard();
        }
        button.setEnabled(enabled);
    }

    /** Has a picture answer the main mouse button, and leave the keyboard with the board. */
    void onClick(Control control, Consumer<Spot> clicked) {
        control.addListener(
                SWT.MouseDown,
                event -> site.guarded(() -> {
                            if (event.button == 1) {
                                focusBoard();
                                clicked.accept(new Spot(event.x, event.y));
                            }
                        })
                        .run());
    }

    void stepByWheel(Control control) {
        control.addListener(
                SWT.MouseVerticalWheel,
                event -> site.guarded(() -> {
                            event.doit = false;
                            if (session.isStudying() && event.count != 0) {
                                session.change(study -> study.step(-Integer.signum(event.count)));
                            }
                        })
                        .run());
    }

    /** Has the keys work while a button has the focus, where the arrows would otherwise move that. */
    Button withKeys(Button button) {
        button.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ARROW_NEXT
                    || event.detail == SWT.TRAVERSE_ARROW_PREVIOUS
                    || event.detail == SWT.TRAVERSE_ESCAPE) {
                event.doit = false;
            }
        });
        button.addListener(
                SWT.KeyDown,
                event -> site.guarded(() -> event.doit = !takesKey(event.keyCode, event.stateMask))
                        .run());
        return button;
    }

    /** Does what a key stands for, and tells whether it stands for anything now. */
    boolean takesKey(int keyCode, int stateMask) {
        int modifiers = stateMask & SWT.MODIFIER_MASK;
        Map<Integer, Runnable> keys = Map.of();
        if (modifiers == SWT.MOD1) {
            keys = Map.of(
                    (int) 'c',
                    window::copy,
                    (int) 'v',
                    window::paste,
                    (int) 'z',
                    session.isStudying() ? session::undo : this::takeBack);
        } else if (modifiers == 0) {
            keys = session.isStudying() ? studyKeys() : session.trial().isPresent() ? trialKeys() : editorKeys();
        }
        Optional<Runnable> action = Optional.ofNullable(keys.get(keyCode));
        action.ifPresent(Runnable::run);
        return action.isPresent();
    }

    private Map<Integer, Runnable> studyKeys() {
        Map<Integer, Runnable> keys = overlayKeys();
        Map.of(
                        SWT.ARROW_LEFT,
                        -1,
                        SWT.ARROW_RIGHT,
                        1,
                        SWT.HOME,
                        -Bitboards.SQUARES,
                        SWT.END,
                        Bitboards.SQUARES,
                        SWT.PAGE_UP,
                        -10,
                        SWT.PAGE_DOWN,
                        10)
                .forEach((key, count) -> keys.put(key, () -> session.change(study -> study.step(count))));
        keys.put(SWT.ARROW_UP, () -> session.change(study -> study.alternative(-1)));
        keys.put(SWT.ARROW_DOWN, () -> session.change(study -> study.alternative(1)));
        keys.put((int) SWT.ESC, () -> session.change(Study::backToMainLine));
        keys.put((int) SWT.DEL, this::delete);
        keys.put((int) 'p', this::promote);
        keys.put((int) 'u', session::undo);
        keys.put((int) 'k', window::focusComment);
        keys.put((int) 'm', () -> {
            window.showReview();
            session.showNextMistake();
        });
        keys.put((int) 'r', () -> transform(Symmetry.CLOCKWISE));
        keys.put(
                (int) 'l',
                () -> session.analysis()
                        .ifPresent(analysis -> play(List.of(analysis.best().square()))));
        return keys;
    }

    private Map<Integer, Runnable> trialKeys() {
        Map<Integer, Runnable> keys = overlayKeys();
        keys.remove((int) 'v');
        keys.put((int) 'u', this::takeBack);
        keys.put((int) SWT.ESC, session::backToStudy);
        return keys;
    }

    private Map<Integer, Runnable> editorKeys() {
        Map<Integer, Runnable> keys = new HashMap<>();
        Map.of('x', PositionEditor.Tool.BLACK, 'o', PositionEditor.Tool.WHITE, '-', PositionEditor.Tool.ERASER)
                .forEach((key, tool) -> keys.put((int) key, () -> {
                    session.edit(editor -> editor.choose(tool));
                    window.announce(EditorPanel.name(tool));
                }));
        return keys;
    }

    private Map<Integer, Runnable> overlayKeys() {
        Map<Integer, Runnable> keys = new HashMap<>();
        OVERLAY_KEYS.forEach((key, overlay) -> keys.put((int) key, () -> {
            session.toggle(overlay);
            window.notice(MESSAGES.text(session.shows(overlay) ? "overlay.on" : "overlay.off", name(overlay)));
        }));
        keys.put((int) 'i', window::speakPosition);
        return keys;
    }

    private void retry(Set<DiscColour> colours) {
        MistakeOffer offer = MistakeOffer.of(session.study().review().verdicts(), colours);
        if (offer.mistakes().isEmpty()) {
            window.notice(offer.words());
        } else {
            offer.open(site);
        }
    }

    private void promote() {
        edit(GameTree::promote);
    }

    private void delete() {
        int before = session.study().tree().root().size();
        edit(GameTree::delete);
        int deleted = before - session.study().tree().root().size();
        if (deleted > 0) {
            window.notice(MESSAGES.text("deleted", deleted));
        }
    }

    private void edit(BiFunction<GameTree, MovePath, GameTree> change) {
        session.change(study -> study.edit(change.apply(study.tree(), study.at())));
    }

    private static Text name(MoveGlyph glyph) {
        return switch (glyph) {
            case NONE -> Text.NONE;
            case GOOD -> MESSAGES.text("glyph.good");
            case MISTAKE -> MESSAGES.text("glyph.mistake");
            case BRILLIANT -> MESSAGES.text("glyph.brilliant");
            case BLUNDER -> MESSAGES.text("glyph.blunder");
            case INTERESTING -> MESSAGES.text("glyph.interesting");
            case DUBIOUS -> MESSAGES.text("glyph.dubious");
        };
    }

    private static Text name(Overlay overlay) {
        return MESSAGES.text("overlay." + overlay.name().toLowerCase(Locale.ROOT));
    }

    /** What the actions need of the controls, which are made after them. */
    interface Window {
        void focusBoard();

        void focusComment();

        void showReview();

        void notice(Text words);

        void announce(Text words);

        void speakPosition();

        void copy();

        void paste();
    }
}
