/** The two Reversi games as the platform sees them: options, levels and computer players. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.preferences;
