package org.asobiba.concentration.view.editor;

import java.util.Optional;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.FaceText;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.core.text.Text;

/** The places in a pair where words are typed. */
enum PairField {
    FIRST_TEXT(DeckLimits.TEXT),
    SECOND_TEXT(DeckLimits.TEXT),
    FIRST_READING(DeckLimits.READING),
    SECOND_READING(DeckLimits.READING),
    NOTE(DeckLimits.NOTE);

    private final int limit;

    PairField(int limit) {
        this.limit = limit;
    }

    static PairField textOf(PairSide side) {
        return side == PairSide.FIRST ? FIRST_TEXT : SECOND_TEXT;
    }

    PairSide side() {
        return this == FIRST_TEXT || this == FIRST_READING ? PairSide.FIRST : PairSide.SECOND;
    }

    String of(Pair pair) {
        return switch (this) {
            case FIRST_TEXT, SECOND_TEXT -> side().of(pair).text();
            case FIRST_READING, SECOND_READING -> side().of(pair).reading();
            case NOTE -> pair.note();
        };
    }

    Pair with(Pair pair, String words) {
        return switch (this) {
            case FIRST_TEXT, SECOND_TEXT -> side().change(pair, face -> face.withText(words));
            case FIRST_READING, SECOND_READING -> side().change(pair, face -> face.withReading(words));
            case NOTE -> pair.withNote(words);
        };
    }

    /** Why these words do not fit, if they do not. */
    Optional<Text> problem(String words) {
        int length = FaceText.length(FaceText.tidy(words));
        return length > limit ? Optional.of(EditorMessages.say("too-long", label(), limit, length)) : Optional.empty();
    }

    Text label() {
        return switch (this) {
            case FIRST_TEXT, SECOND_TEXT -> side().label();
            case FIRST_READING, SECOND_READING -> EditorMessages.say("side.part", side().label(), hint());
            case NOTE -> EditorMessages.say("field.note");
        };
    }

    /** What stands in the field while it is empty. */
    Text hint() {
        return switch (this) {
            case FIRST_TEXT, SECOND_TEXT -> side().label();
            case FIRST_READING, SECOND_READING -> EditorMessages.say("field.reading");
            case NOTE -> EditorMessages.say("field.note.hint");
        };
    }
}
