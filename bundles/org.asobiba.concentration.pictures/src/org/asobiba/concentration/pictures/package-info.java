/** Imports a player's own pictures, and keeps them as named decks of scaled copies. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.pictures;
