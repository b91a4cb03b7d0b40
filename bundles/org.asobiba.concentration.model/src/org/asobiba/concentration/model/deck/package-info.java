/** Decks as plain values: pairs of faces, and the decks that are built in. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.model.deck;
