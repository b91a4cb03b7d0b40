/** Runs games without a window: phases, pausing, autosave, replaced games, results and the next game's options. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.session;
