/** A person's own mistakes from reviewed games, to try again. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.school.mistakes;
