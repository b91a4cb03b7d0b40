/** The Reversi board: bitboards, and the values that rules, search, records and views share. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.model.board;
