/** Generates the balanced Reversi openings. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.openings;
