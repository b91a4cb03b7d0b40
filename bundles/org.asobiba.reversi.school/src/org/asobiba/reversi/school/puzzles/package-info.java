/** Endgame puzzles: the collection, judging a move, and choosing the next for a person. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.school.puzzles;
