package org.asobiba.storage;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/** A save with its result in a comment on top. It can be counted with no plug-in, and opens like any other save. */
public record FinishedGame(SavedGame saved, Result result) {
    static final Format<FinishedGame> FORMAT =
            new Format<>(FinishedGame::read, FinishedGame::write, SaveFormat.MAX_MEGABYTES);

    private static final Pattern RESULT = Pattern.compile("(?im)^\\h*#\\h*result\\h+(.*)$");

    private String write() {
        return "# result " + result.line() + "\n" + SaveFormat.write(saved);
    }

    private static FinishedGame read(String text) {
        SavedGame saved = SaveFormat.read(text);
        Matcher found = RESULT.matcher(text);
        try {
            return new FinishedGame(
                    saved, Result.parse(found.find() ? found.group(1).strip() : ""));
        } catch (IllegalArgumentException e) {
            throw new BadInput(Messages.beside(FinishedGame.class).text("no-result"));
        }
    }
}
