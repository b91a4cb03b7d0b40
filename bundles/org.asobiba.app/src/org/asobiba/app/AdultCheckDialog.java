package org.asobiba.app;

import java.util.Optional;
import java.util.Random;
import org.asobiba.core.option.Kind;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The question of the {@link AdultCheck}. A wrong answer brings another, so trying every number does not help. */
final class AdultCheckDialog extends Sheet {
    private static final Messages MESSAGES = Messages.beside(AdultCheckDialog.class);

    /** Reads full-width digits too. */
    private static final Kind<Integer> ANSWER = new Kind.Whole(0, 999, false);

    private final Random random = new Random();
    private int product;
    private String typed = "";
    private Runnable askAgain = () -> {};

    AdultCheckDialog(Shell parent) {
        super(parent, MESSAGES.text("adult.title"));
    }

    @Override
    protected void fill(Composite body) {
        GridDataFactory row = GridDataFactory.fillDefaults().grab(true, false).hint(Widgets.ems(body, 24), SWT.DEFAULT);
        row.applyTo(Widgets.label(body, MESSAGES.text("adult.intro")));
        Label question = Widgets.heading(body, newQuestion());
        row.applyTo(question);
        org.eclipse.swt.widgets.Text field = new org.eclipse.swt.widgets.Text(body, SWT.BORDER);
        field.setTextLimit(8);
        field.addListener(SWT.Modify, event -> typed = field.getText());
        Widgets.name(field, () -> Text.of(question.getText()));
        row.applyTo(field);
        Label wrong = Widgets.warning(body, MESSAGES.text("adult.wrong"));
        row.applyTo(wrong);
        wrong.setVisible(false);
        askAgain = () -> {
            Widgets.say(question, newQuestion());
            wrong.setVisible(true);
            field.setText("");
            Widgets.announce(field, MESSAGES.text("adult.wrong"));
            Widgets.announce(field, Text.of(question.getText()));
            field.setFocus();
        };
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(MESSAGES.text("dismiss"));
    }

    @Override
    protected void okPressed() {
        if (ANSWER.read(typed).equals(Optional.of(product))) {
            super.okPressed();
        } else {
            askAgain.run();
        }
    }

    private Text newQuestion() {
        int left = random.nextInt(12, 20);
        int right = random.nextInt(3, 10);
        product = left * right;
        return Text.of(left + " × " + right + " = ?");
    }
}
