package org.asobiba.core.save;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.asobiba.core.platform.LineFormat;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** Parses one save, forgiving what editors and mail do to text but nothing that could change the game. */
final class SaveReader {
    private static final Messages MESSAGES = Messages.beside(SaveReader.class);
    private static final int MAX_OPTIONS = 200;
    private static final int MAX_SEATS = 99;
    private static final int MAX_LINE_LENGTH = 10_000;

    private final Map<String, String> fields = new HashMap<>();
    private final Map<String, String> options = new LinkedHashMap<>();
    private final List<LoggedMove> moves = new ArrayList<>();
    private int lineNumber;
    private int tick;

    SavedGame read(String text) {
        Iterator<TextLine> lines = TextLine.contentOf(text).iterator();
        int version = new LineFormat(SaveFormat.HEADER, SaveFormat.VERSION)
                .readHeader(lines)
                .orElseThrow(() -> new BadInput(MESSAGES.text("save.not-a-save")));
        if (version > SaveFormat.VERSION) {
            throw new NewerVersion(MESSAGES.text("save.newer", version, SaveFormat.VERSION));
        }
        lines.forEachRemaining(this::readLine);
        required("end");
        String seed = fields.get("seed");
        Playthrough playthrough = new Playthrough(
                required("id"),
                seed == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(seed)),
                fields.containsKey("practice"));
        int revision = Integer.parseInt(required("revision"));
        return new SavedGame(required("game"), revision, playthrough, options, required("deal"), moves, tick);
    }

    private void readLine(TextLine line) {
        lineNumber = line.number();
        String keyword = line.keyword();
        String value = line.value();
        if (line.text().length() > MAX_LINE_LENGTH) {
            throw bad(MESSAGES.text("save.long-line", MAX_LINE_LENGTH));
        } else if (fields.containsKey("end")) {
            throw bad(MESSAGES.text("save.after-end"));
        } else if ("option".equals(keyword)) {
            readOption(value);
        } else if ("move".equals(keyword)) {
            readMove(TextLine.tidy(value));
        } else if (fields.put(keyword, checkedField(keyword, TextLine.tidy(value))) != null) {
            throw bad(MESSAGES.text("save.twice", keyword));
        }
    }

    private String checkedField(String keyword, String value) {
        switch (keyword) {
            case "game" -> expect(value.matches("[a-z0-9-]{1,40}"), keyword, value);
            case "id" -> expect(value.matches("[0-9a-f]{16}"), keyword, value);
            case "practice" -> expect(value.isEmpty(), keyword, value);
            case "revision" -> number(value, 1, Integer.MAX_VALUE);
            case "seed" -> number(value, Long.MIN_VALUE, Long.MAX_VALUE);
            case "end" -> advanceTo(value);
            default -> expect("deal".equals(keyword), keyword, value);
        }
        return value;
    }

    private void readOption(String setting) {
        String[] parts = setting.split("=", 2);
        expect(parts.length == 2, "option", setting);
        if (options.size() == MAX_OPTIONS) {
            throw bad(MESSAGES.text("save.many-options", MAX_OPTIONS));
        }
        String key = TextLine.tidy(parts[0]);
        if (options.put(key, parts[1].strip()) != null) {
            throw bad(MESSAGES.text("save.twice", BadInput.excerpt(key)));
        }
    }

    private void readMove(String value) {
        String[] parts = value.split(" ", 3);
        expect(parts.length == 3, "move", value);
        if (moves.size() == SavedGame.MAX_MOVES) {
            throw bad(MESSAGES.text("save.many-moves", SavedGame.MAX_MOVES));
        }
        advanceTo(parts[0]);
        moves.add(new LoggedMove(tick, (int) number(parts[1], 1, MAX_SEATS) - 1, parts[2]));
    }

    private void advanceTo(String value) {
        tick = (int) number(value, tick, SavedGame.MAX_TICKS);
    }

    private long number(String text, long least, long most) {
        try {
            long value = Long.parseLong(text);
            if (least <= value && value <= most) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw bad(MESSAGES.text("save.not-a-number", BadInput.excerpt(text)));
        }
        throw bad(MESSAGES.text("save.out-of-range", BadInput.excerpt(text), least, most));
    }

    private void expect(boolean wellFormed, String keyword, String value) {
        if (!wellFormed) {
            throw bad(MESSAGES.text("save.not-understood", BadInput.excerpt((keyword + " " + value).strip())));
        }
    }

    private String required(String keyword) {
        String value = fields.get(keyword);
        if (value == null) {
            throw new BadInput(MESSAGES.text("save.missing", keyword));
        }
        return value;
    }

    private BadInput bad(Text cause) {
        return new BadInput(MESSAGES.text("save.line", Text.of(lineNumber), cause));
    }
}
