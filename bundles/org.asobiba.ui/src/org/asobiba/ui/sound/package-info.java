/** Makes and plays the sound effects. Not for games. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.ui.sound;
