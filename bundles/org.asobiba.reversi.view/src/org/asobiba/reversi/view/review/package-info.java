/** The review of a game: verdicts on its moves, and their graph. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.review;
