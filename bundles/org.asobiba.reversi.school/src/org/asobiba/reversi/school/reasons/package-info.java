/** Says in plain words why a move is good or a mistake, and which squares show it. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.school.reasons;
