/** The board that both games share: its art, its motion, its input and its words. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.board;
