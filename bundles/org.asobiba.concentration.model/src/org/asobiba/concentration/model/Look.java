package org.asobiba.concentration.model;

import java.util.List;

/**
 * What the faces show. Pictures come first, then the characters if there are any, and otherwise the deck.
 *
 * @param characters the player's own, one for each face, or none
 * @param pictures the name of a deck of the player's own pictures, or empty
 */
public record Look(Deck deck, List<String> characters, String pictures) {
    public Look {
        characters = List.copyOf(characters);
    }
}
