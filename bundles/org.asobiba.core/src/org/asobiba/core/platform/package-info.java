/** What the window, the command line and the store share about games. Not for games. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.core.platform;
