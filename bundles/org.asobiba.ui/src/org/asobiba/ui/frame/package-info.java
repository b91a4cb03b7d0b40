/** The frame that all games share: the board canvas and the side panel. Not for games. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.ui.frame;
