package org.asobiba.reversi.school.lessons;

import java.util.List;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * A few minutes on one idea.
 *
 * @param picture for the menu: rows of a diagram's signs, with a space between rows
 */
public record Lesson(String id, String picture, List<LessonStep> steps) {
    static final Messages MESSAGES = Messages.beside(Lesson.class);

    /** Copies the steps. */
    public Lesson {
        steps = List.copyOf(steps);
    }

    /** Such as "Corners". */
    public Text title() {
        return MESSAGES.text(id);
    }

    /** The sentence to take away. */
    public Text moral() {
        return MESSAGES.text(id + ".moral");
    }
}
