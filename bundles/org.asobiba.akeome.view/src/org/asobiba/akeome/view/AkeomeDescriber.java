package org.asobiba.akeome.view;

import java.util.List;
import java.util.Optional;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.Ball;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Describer;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;

/** Puts Akeome into words and sounds. */
final class AkeomeDescriber implements Describer<AkeomeView, AkeomeEvent> {
    private static final Messages MESSAGES = Messages.beside(AkeomeDescriber.class);

    private final Table<AkeomeMove, AkeomeView> table;
    private final BallFaces faces;
    private final Years years;
    private final SideCards cards;

    AkeomeDescriber(Table<AkeomeMove, AkeomeView> table, BallFaces faces, Years years, SideCards cards) {
        this.table = table;
        this.years = years;
        this.faces = faces;
        this.cards = cards;
    }

    @Override
    public Text cell(AkeomeView view, int cell) {
        int columns = view.settings().size().columns();
        Text state = view.well()
                .at(cell % columns, cell / columns)
                .map(ball -> describe(view, ball))
                .orElse(MESSAGES.text("cell.empty"));
        return Describer.place(cell, columns, state);
    }

    private Text describe(AkeomeView view, Ball ball) {
        String label = faces.of(ball).label();
        if (ball.isGold()) {
            return ball.kind() == Ball.Kind.ANSWER ? MESSAGES.text("cell.answer", label) : MESSAGES.text("cell.gold");
        }
        int position = view.trace().linked().indexOf(ball.id());
        if (position >= 0) {
            return MESSAGES.text(
                    "cell.linked", label, position + 1, view.settings().word().length());
        }
        if (view.hint().contains(ball)) {
            return MESSAGES.text("cell.hinted", label);
        }
        return view.well().hasLanded(ball) ? Text.of(label) : MESSAGES.text("cell.falling", label);
    }

    @Override
    public Text status(AkeomeView view) {
        if (view.over()) {
            return MESSAGES.text("status.over");
        }
        if (table.isReplay() && !view.isCelebrating()) {
            return MESSAGES.text("status.replay", view.years());
        }
        int traced = view.trace().linked().size();
        if (traced > 0 && !table.isReplay()) {
            return MESSAGES.text("status.next", faces.letter(traced).label());
        }
        if (view.isCelebrating()) {
            return MESSAGES.text("status.new-year", Text.of(years.after(view.years())));
        }
        if (!view.hint().isEmpty()) {
            return MESSAGES.text("status.hint", faces.letter(0).label());
        }
        if (view.well().isInDanger()) {
            return MESSAGES.text("status.danger");
        }
        return view.hintsToWait()
                ? MESSAGES.text("status.wait")
                : MESSAGES.text("status.start", faces.letter(0).label());
    }

    @Override
    public List<ScoreCard> cards(AkeomeView view) {
        return cards.of(view);
    }

    @Override
    public Optional<Text> notice(AkeomeEvent event) {
        if (event instanceof AkeomeEvent.Broke broke) {
            boolean swept = broke.balls().stream().anyMatch(Ball::isGold);
            return Optional.of(swept ? MESSAGES.text("notice.swept") : MESSAGES.text("notice.wrong"));
        }
        return Optional.empty();
    }

    @Override
    public Optional<Text> narration(AkeomeEvent event) {
        if (event instanceof AkeomeEvent.Dropped) {
            return Optional.of(MESSAGES.text("said.cancelled"));
        }
        return event instanceof AkeomeEvent.Vanished vanished
                ? Optional.of(MESSAGES.text("said.cleared", vanished.balls().size()))
                : Optional.empty();
    }

    @Override
    public Optional<Sound> sound(AkeomeEvent event) {
        if (event instanceof AkeomeEvent.Linked) {
            return Optional.of(Sound.FLIP);
        } else if (event instanceof AkeomeEvent.Broke) {
            return Optional.of(Sound.REFUSAL);
        } else if (event instanceof AkeomeEvent.WordMade) {
            return Optional.of(Sound.WORD);
        } else if (event instanceof AkeomeEvent.Swept) {
            return Optional.of(Sound.MATCH);
        } else if (event instanceof AkeomeEvent.Vanished) {
            return Optional.of(Sound.PLACE);
        }
        return event instanceof AkeomeEvent.WaveCame wave && wave.inDanger()
                ? Optional.of(Sound.WARNING)
                : Optional.empty();
    }

    @Override
    public Optional<Gesture> demonstration(AkeomeView view) {
        int columns = view.settings().size().columns();
        List<Integer> cells = view.oldestWord().stream()
                .map(ball -> ball.place().row() * columns + ball.place().column())
                .toList();
        return view.over() || cells.isEmpty() ? Optional.empty() : Optional.of(new Gesture(cells, true));
    }

    @Override
    public Optional<Text> headline(AkeomeView view) {
        return Optional.of(
                view.years() == 0
                        ? MESSAGES.text("end.no-word")
                        : MESSAGES.text("end.year", Text.of(years.after(view.years()))));
    }

    @Override
    public Text summary(AkeomeView view) {
        return view.years() == 0 && !table.isReplay()
                ? MESSAGES.text("end.advice", BallFaces.spelled(faces.word()))
                : MESSAGES.text("end.words", view.years());
    }
}
