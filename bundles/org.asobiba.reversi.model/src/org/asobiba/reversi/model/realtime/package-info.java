/** Real-time Reversi, in which there are no turns. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.model.realtime;
