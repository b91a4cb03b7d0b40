package org.asobiba.concentration.pictures;

/**
 * A line in the list of decks.
 *
 * @param name as the player typed it
 * @param size how many pairs it has
 */
public record StoredDeck(String name, int size) {}
