package org.asobiba.reversi.view.study;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.study.PositionEditor;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The side panel while a position is set up. */
final class EditorPanel {
    private static final Messages MESSAGES = Messages.beside(EditorPanel.class);

    private final StudySession session;
    private final Composite panel;
    private final Map<PositionEditor.Tool, Button> tools = new EnumMap<>(PositionEditor.Tool.class);
    private final Map<DiscColour, Button> movers = new EnumMap<>(DiscColour.class);

    EditorPanel(Composite parent, StudySession session) {
        this.session = session;
        panel = new Composite(parent, SWT.NONE);
        GridLayout layout = GridLayoutFactory.fillDefaults().margins(2, 0).create();
        panel.setLayout(layout);
        // The controls are packed tight only in a low window.
        panel.addListener(SWT.Resize, event -> {
            layout.verticalSpacing =
                    Math.max(2, Math.min(Widgets.ems(panel, 1), (panel.getSize().y - Widgets.ems(panel, 16)) / 10));
            panel.layout();
        });
        Composite toolRow = captionedRow(MESSAGES.text("editor.put"));
        for (PositionEditor.Tool tool : PositionEditor.Tool.values()) {
            tools.put(tool, radio(toolRow, name(tool), editor -> editor.choose(tool)));
        }
        Composite moverRow = captionedRow(MESSAGES.text("editor.mover"));
        for (DiscColour colour : DiscColour.values()) {
            movers.put(
                    colour,
                    radio(
                            moverRow,
                            ReversiTexts.name(colour),
                            editor -> editor.replace(editor.position().withTurn(colour))));
        }
        Composite row = StudyPanel.addRow(panel);
        Widgets.button(
                row,
                MESSAGES.text("editor.clear"),
                () -> session.edit(editor ->
                        editor.replace(new Position(0, 0, editor.position().toMove()))));
        Widgets.button(
                row, MESSAGES.text("editor.start"), () -> session.edit(editor -> editor.replace(Position.START)));
        Widgets.button(
                row,
                MESSAGES.text("editor.swap"),
                () -> session.edit(editor -> {
                    Position position = editor.position();
                    editor.replace(new Position(
                            position.white(),
                            position.black(),
                            position.toMove().opponent()));
                }));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(1, 1)
                .applyTo(Widgets.note(panel, MESSAGES.text("editor.how")));
        Composite last = StudyPanel.addRow(panel);
        Widgets.button(last, MESSAGES.text("editor.cancel"), session::backToStudy);
        Widgets.mainButton(last, MESSAGES.text("editor.done"), session::finishSetUp);
    }

    static Text name(PositionEditor.Tool tool) {
        return tool.disc().map(ReversiTexts::name).orElse(MESSAGES.text("editor.empty"));
    }

    Control control() {
        return panel;
    }

    void update(PositionEditor editor) {
        tools.forEach((tool, button) -> button.setSelection(tool == editor.tool()));
        movers.forEach((colour, button) ->
                button.setSelection(colour == editor.position().toMove()));
    }

    private Composite captionedRow(Text caption) {
        Widgets.label(panel, caption);
        Composite row = new Composite(panel, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(Widgets.ems(panel, 0.8)).applyTo(row);
        Widgets.name(row, () -> caption);
        return row;
    }

    private Button radio(Composite row, Text words, Consumer<PositionEditor> chosen) {
        Button button = new Button(row, SWT.RADIO);
        Widgets.say(button, words);
        button.addListener(SWT.Selection, event -> {
            if (button.getSelection()) {
                session.edit(chosen);
            }
        });
        return button;
    }
}
