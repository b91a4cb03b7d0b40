/** Classic Reversi: turns, forced passes, and help that can be asked for. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.model.classic;
