/** What both games share: seats, placed discs and the table player. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.model.play;
