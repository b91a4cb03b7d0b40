package org.asobiba.reversi.view.school.practice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.preferences.ClassicLevel;
import org.asobiba.reversi.preferences.MatchOptions;
import org.asobiba.reversi.school.rating.LevelRatings;
import org.asobiba.reversi.school.rating.PlayerRating;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.school.PictureMenu;
import org.asobiba.reversi.view.school.SchoolSection;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.widgets.Composite;

/** A person's rating, and the computer's levels to choose from, with the one that suits them picked out. */
public final class RatingSection implements SchoolSection {
    /** Whatever the person has set, a game that is started from here counts. */
    private static final Map<String, String> RATED = Map.of(
            "opponent", "computer",
            "move-values", "false",
            "corners", "0",
            "computer-corners", "0",
            "extra-minutes", "0",
            "opening", MatchOptions.STANDARD);

    @Override
    public Text name() {
        return PracticeTexts.of("rating");
    }

    @Override
    public void paint(Surface surface, Box box) {
        PracticeArt.paintRating(surface, box);
    }

    @Override
    public Text line(Map<String, String> record) {
        return PracticeTexts.of("rating.line");
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(new HelpTopic(name(), PracticeTexts.of("rating.help"), this::paint));
    }

    @Override
    public void open(SchoolTab school) {
        AtomicReference<Composite> shown = new AtomicReference<>(BlankScreen.show(school));
        ClassicRating.follow(school.site(), rating -> {
            if (!shown.get().isDisposed()) {
                school.show(page -> {
                    shown.set(page);
                    return menu(school, page, rating);
                });
            }
        });
    }

    private static PictureMenu menu(SchoolTab school, Composite page, PlayerRating rating) {
        boolean child = school.site().isForSmallChild();
        ClassicLevel suggested = child && rating.games() == 0 ? new ClassicLevel(0) : ClassicRating.suggested(rating);
        List<PictureMenu.Item> items = ClassicLevel.all().stream()
                .map(level -> {
                    boolean next = level.equals(suggested);

                    return new PictureMenu.Item(
                            level.name(),
                            Text.join(
                                    " · ",
                                    List.of(
                                            strength(level, rating.levels(), child),
                                            next ? PracticeTexts.of("rating.next") : Text.NONE)),
                            (surface, box) -> PracticeArt.paintLevel(surface, box, level, next),
                            OptionalInt.empty(),
                            () -> school.site().startGame(ClassicRating.GAME_ID, level.key(), RATED, ""));
                })
                .toList();
        Text title = child ? PracticeTexts.of("rating.child") : title(rating);
        return new PictureMenu(page, title, Optional.of(school::showMenu), items, suggested.step());
    }

    private static Text strength(ClassicLevel level, LevelRatings levels, boolean child) {
        if (child || level.step() == 0 || level.step() > levels.top()) {
            return child ? Text.NONE : PracticeTexts.of("rating.unrated");
        }
        return Text.of(levels.of(level.step()));
    }

    private static Text title(PlayerRating rating) {
        if (rating.games() == 0) {
            return PracticeTexts.of("rating.none");
        }
        return PracticeTexts.of(
                rating.isProvisional() ? "rating.provisional" : "rating.settled",
                Text.of(rating.points()),
                ReversiTexts.signed(rating.change()),
                rating.games());
    }
}
