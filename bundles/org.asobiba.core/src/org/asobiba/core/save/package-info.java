/** The text forms of a game: the save file and the deal code. Not for games. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.core.save;
