package org.asobiba.ui.frame;

import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Beside the board: score cards, words, a game's own controls, and the buttons. */
public final class SidePanel {
    private static final double WIDTH_EMS = 14;
    private static final double CARDS_AND_WORDS_EMS = 20;
    private static final double LARGEST_SCALE = 1.7;

    private final Composite panel;
    private final Theme theme;
    private final ScoreCardList cards;
    private final Label status;
    private final Label notice;
    private final Label advice;
    private final Composite extras;
    private final Composite controls;
    private double scale;
    private boolean over;

    SidePanel(Composite parent, Guard guard) {
        panel = new Composite(parent, SWT.NONE);
        theme = Theme.of(panel);
        cards = new ScoreCardList(panel, guard);
        status = Widgets.label(panel, Text.NONE);
        notice = Widgets.label(panel, Text.NONE);
        advice = Widgets.label(panel, Text.NONE);
        extras = new Composite(panel, SWT.NONE);
        controls = new Composite(panel, SWT.NONE);
        panel.setLayout(new CallbackLayout(this::arrange));
    }

    /** How much larger than ordinary text a frame of this size sets things, in steps of a tenth. */
    static double scaleOf(Composite frame) {
        double em = Theme.of(frame).em();
        double room = Math.min(frame.getSize().y / (38 * em), frame.getSize().x / (58 * em));
        return Math.max(1, Math.min(LARGEST_SCALE, Math.floor(room * 10) / 10));
    }

    /** The status line, or the result. */
    public String status() {
        return status.getText();
    }

    public String notice() {
        return notice.getText();
    }

    public String scores() {
        return cards.words().get();
    }

    /** The size of the panel's text, from which its buttons take theirs. */
    public double em() {
        return theme.em() * Math.max(1, scale);
    }

    /** Whether the advice was left out for lack of room. */
    boolean lacksRoomForAdvice() {
        return !advice.getText().isEmpty() && !advice.getVisible();
    }

    Composite control() {
        return panel;
    }

    ScoreCardList cards() {
        return cards;
    }

    Composite extras() {
        return extras;
    }

    Composite controls() {
        return controls;
    }

    int width() {
        return theme.ems(WIDTH_EMS * scaleOf(panel.getParent()));
    }

    void say(Text statusLine, Text noticeLine, Text adviceLines, boolean isResult) {
        boolean changed = Widgets.say(status, statusLine) | Widgets.say(notice, noticeLine);
        changed |= Widgets.say(advice, adviceLines);
        if (over != isResult) {
            over = isResult;
            setType();
            changed = true;
        }
        if (changed) {
            panel.layout();
        }
    }

    private void setType() {
        double size = Math.max(1, scale);
        Style.of(status).type(size * (over ? 1.45 : 1.05), over, over ? Tint.INDIGO : Tint.INK);
        Style.of(notice).type(size, !over, over ? Tint.INK : Tint.INDIGO);
        Style.of(advice).type(size * 0.92, false, Tint.MUTED);
        Style.of(extras).zoom(size);
    }

    /**
     * The buttons and a game's own controls stand at the foot, in places that depend on the panel's size alone. Words come
     * next, then the cards, and advice has what is left.
     */
    private void arrange(Rectangle area) {
        if (scale != scaleOf(panel.getParent())) {
            scale = scaleOf(panel.getParent());
            setType();
        }
        int gap = (int) (0.5 * em());
        int buttons = controls.computeSize(area.width, SWT.DEFAULT).y;
        controls.setBounds(0, area.height - buttons, area.width, buttons);
        int extrasHeight = extrasHeight(area, area.height - buttons - gap);
        int bottom = area.height - buttons - gap - extrasHeight;
        extras.setBounds(0, bottom, area.width, extrasHeight);

        int natural = cards.naturalHeight(em());
        int words = Math.max((int) (3.3 * em()), heightOf(status, area) + heightOf(notice, area));
        int top = Math.max(
                over ? natural / 2 : natural * 3 / 5,
                Math.min(natural, bottom - words - 2 * gap - heightOf(advice, area)));
        cards.control().setBounds(0, 0, area.width, top);
        top = place(notice, place(status, top + gap, bottom, area), bottom, area);
        // Advice that would be cut off in mid-sentence is better left out.
        place(advice, top + gap, top + gap + heightOf(advice, area) <= bottom ? bottom : top, area);
    }

    /** A single button or bar takes only what it needs. Anything more is given the room that cards and words can spare. */
    private int extrasHeight(Rectangle area, int room) {
        if (extras.getChildren().length == 0) {
            return 0;
        }
        int asked = extras.computeSize(area.width, SWT.DEFAULT).y;
        return asked < 4 * em() ? asked : (int) Math.max(Math.min(asked, 6 * em()), room - CARDS_AND_WORDS_EMS * em());
    }

    private int place(Label label, int top, int bottom, Rectangle area) {
        int height = Math.max(0, Math.min(heightOf(label, area), bottom - top));
        label.setVisible(height > 0);
        label.setBounds(indent(), top, area.width - 2 * indent(), height);
        return top + height;
    }

    private int heightOf(Label label, Rectangle area) {
        return label.getText().isEmpty() ? 0 : label.computeSize(area.width - 2 * indent(), SWT.DEFAULT).y;
    }

    private int indent() {
        return (int) (0.35 * em());
    }
}
