package org.asobiba.akeome.model;

/**
 * A ball and where it is.
 *
 * @param id its number in order of arrival, which it keeps as it falls or turns gold
 * @param letter a position in the word, or in the answer once it is part of one
 * @param fell whether it came down a row in the last tick
 */
public record Ball(int id, Kind kind, int letter, Place place, boolean fell) {
    /** What a ball shows. */
    public enum Kind {
        /** A letter of the word. */
        PLAIN,
        /** A gold letter of the answer. */
        ANSWER,
        /** The gold 祝 of a swept row. */
        BLESSING
    }

    /** Whether it is waiting to vanish. */
    public boolean isGold() {
        return kind != Kind.PLAIN;
    }

    /** Whether it can stand at this position of the word. */
    public boolean spells(Word word, int position) {
        return kind == Kind.PLAIN && letter == word.firstLike(position);
    }

    Ball turnedInto(Kind newKind, int newLetter) {
        return new Ball(id, newKind, newLetter, place, fell);
    }

    Ball lowered() {
        return new Ball(id, kind, letter, new Place(place.column(), place.row() + 1), true);
    }

    Ball atRest() {
        return fell ? new Ball(id, kind, letter, place, false) : this;
    }
}
