/** The board of the memory games: its painter, its words and its help. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.view;
