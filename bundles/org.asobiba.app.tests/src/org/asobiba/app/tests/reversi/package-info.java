/** Both Reversi games, played in the real window. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.tests.reversi;
