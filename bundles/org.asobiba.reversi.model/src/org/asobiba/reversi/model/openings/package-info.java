/** Well-known openings by name, and balanced ones to start a game from. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.model.openings;
