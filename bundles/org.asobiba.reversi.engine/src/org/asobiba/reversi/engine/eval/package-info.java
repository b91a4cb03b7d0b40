/** Judges a position by the patterns on its edges, corners, rows and diagonals. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.engine.eval;
