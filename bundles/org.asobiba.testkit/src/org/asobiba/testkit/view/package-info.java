/** Plays and paints a game's board in a test, with no window and no display. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.testkit.view;
