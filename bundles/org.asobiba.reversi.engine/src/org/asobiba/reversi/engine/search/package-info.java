/** The midgame search and the endgame solver, on bare bitboards. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.engine.search;
