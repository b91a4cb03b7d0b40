/** What both games share: seats and placed discs. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.model.play;
