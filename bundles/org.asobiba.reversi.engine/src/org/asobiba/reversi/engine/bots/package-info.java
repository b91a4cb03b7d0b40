/** The computer players of both games. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.engine.bots;
