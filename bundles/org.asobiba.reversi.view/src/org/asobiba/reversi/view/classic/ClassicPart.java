package org.asobiba.reversi.view.classic;

import jakarta.annotation.PostConstruct;
import java.util.Optional;
import java.util.function.Consumer;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.school.rating.PlayerRating;
import org.asobiba.reversi.view.school.practice.ClassicRating;
import org.asobiba.reversi.view.study.StudyRequest;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.TabSite;
import org.asobiba.ui.Table;
import org.eclipse.swt.widgets.Composite;

/** The e4 part of Classic Reversi, which links its boards to the other tabs. */
public final class ClassicPart {
    @PostConstruct
    void create(Composite parent, GameSite site, TabSite tabs) {
        ClassicLinks links = new TabLinks(tabs);
        site.show(parent, (Table<ClassicMove, ClassicBoard> table) -> ClassicView.board(table, links));
    }

    private static final class TabLinks implements ClassicLinks {
        private final TabSite tabs;
        private Optional<Consumer<PlayerRating>> waiting = Optional.empty();

        TabLinks(TabSite tabs) {
            this.tabs = tabs;
        }

        @Override
        public void study(StudyRequest request) {
            request.send(tabs);
        }

        @Override
        public void awaitRating(Consumer<PlayerRating> listener) {
            boolean first = waiting.isEmpty();
            waiting = Optional.of(listener);
            if (first) {
                ClassicRating.follow(tabs, rating -> waiting.ifPresent(latest -> latest.accept(rating)));
            }
        }
    }
}
