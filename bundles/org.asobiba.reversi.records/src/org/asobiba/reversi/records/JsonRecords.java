package org.asobiba.reversi.records;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** Reads games in JSON: one, an array of them, or one after another. Squares in JSON of any other shape are never taken for moves. */
final class JsonRecords {
    /** Parsed JSON takes many times the room of its text. */
    static final int MAX_MEGABYTES = 16;

    private JsonRecords() {}

    static void read(String text, Entries entries) {
        if (text.length() > MAX_MEGABYTES << 20) {
            throw new BadInput(RecordTexts.of("too-long", MAX_MEGABYTES));
        }
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.LENIENT);
        try {
            // Anything but an object or an array after the last game is prose.
            while (startsValue(reader)) {
                JsonElement value = JsonParser.parseReader(reader);
                (value.isJsonArray() ? value.getAsJsonArray().asList() : List.of(value))
                        .forEach(game -> readGame(game, entries));
            }
        } catch (JsonParseException broken) {
            refuse(RecordTexts.of("json.broken", BadInput.excerpt(reader.getPath())), entries);
        }
    }

    /** A member as text, which is empty if it is missing or is not a single value. */
    static String text(JsonElement object, String key) {
        return member(object, key) instanceof JsonPrimitive value ? value.getAsString() : "";
    }

    /** A member's items, which are none if it is missing or is not an array. */
    static List<JsonElement> items(JsonElement object, String key) {
        JsonElement member = member(object, key);
        return member.isJsonArray() ? member.getAsJsonArray().asList() : List.of();
    }

    /** A member, or an empty object if it is missing. */
    static JsonElement member(JsonElement object, String key) {
        return object instanceof JsonObject members && members.has(key) ? members.get(key) : new JsonObject();
    }

    private static boolean startsValue(JsonReader reader) {
        try {
            return reader.peek() == JsonToken.BEGIN_OBJECT || reader.peek() == JsonToken.BEGIN_ARRAY;
        } catch (IOException prose) {
            return false;
        }
    }

    private static void readGame(JsonElement game, Entries entries) {
        if (QuestReader.recognises(game)) {
            QuestReader.read(game, entries);
        } else if (EgaroucidReader.recognises(game)) {
            EgaroucidReader.read(game, entries);
        } else {
            refuse(RecordTexts.of("json.unknown"), entries);
        }
    }

    /** After other games, this costs only itself. */
    private static void refuse(Text reason, Entries entries) {
        if (entries.isEmpty()) {
            throw new BadInput(reason);
        }
        entries.add(RecordFile.Format.QUEST, Replayer.refused(RecordEntry.Cause.DAMAGED, reason), RecordDetails.NONE);
    }
}
