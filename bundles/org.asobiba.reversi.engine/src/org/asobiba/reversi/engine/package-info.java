/** The Reversi engine: computer players, move values, exact endgames and the review of a game. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.engine;
