/** The table to set before a game: who plays, the level and the game's own choices, all as pictures. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.table;
