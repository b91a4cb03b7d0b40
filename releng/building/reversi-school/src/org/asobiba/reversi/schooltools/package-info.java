/** Makes the School's puzzles, and measures its reasons and ratings. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.schooltools;
