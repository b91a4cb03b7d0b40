package org.asobiba.concentration.pictures;

import org.asobiba.concentration.model.deck.PairDeck;

/**
 * Work in the editor that is not saved yet.
 *
 * @param original the name of the stored deck that is being changed, or empty for a new one. Each has one draft.
 * @param deck may be unnamed, and may have blank faces
 */
public record DeckDraft(String original, PairDeck deck) {}
