package org.asobiba.reversi.view.school.practice;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.school.mistakes.OwnMistake;
import org.asobiba.reversi.view.school.SchoolActivity;
import org.asobiba.ui.TabSite;

/** The positions of one reviewed game that a person may try again. It is also the request that opens the School on them. */
public record MistakeOffer(List<OwnMistake> mistakes) {
    /** Copies the list. */
    public MistakeOffer {
        mistakes = List.copyOf(mistakes);
    }

    /** From a finished review, and the colours that the person played. */
    public static MistakeOffer of(List<ReviewedMove> review, Set<DiscColour> colours) {
        return new MistakeOffer(OwnMistake.in(review, colours));
    }

    /** How many positions there are, or that there is none. */
    public Text words() {
        return PracticeTexts.of(mistakes.isEmpty() ? "offer.none" : "offer", mistakes.size());
    }

    /** Adds them to the person's own mistakes, and shows nothing. */
    public void keep(TabSite site) {
        if (!mistakes.isEmpty()) {
            MistakeFile.update(site, book -> book.adding(mistakes, LocalDate.now()));
        }
    }

    /** Opens the School on them. */
    public void open(TabSite site) {
        site.openActivity(SchoolActivity.SCHOOL_ID, this);
    }
}
