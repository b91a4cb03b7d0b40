/** The opening drills' menus, and a drill on the board. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.school.drills;
