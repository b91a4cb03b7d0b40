/** Classic Reversi in the window. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.classic;
