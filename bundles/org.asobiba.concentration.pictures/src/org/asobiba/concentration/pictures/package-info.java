/** Stores the players' decks, and reads and writes the files in which decks travel. Nothing here needs a window. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.pictures;
