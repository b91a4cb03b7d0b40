/** The lessons' menu, and a lesson on the board. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.school.lessons;
