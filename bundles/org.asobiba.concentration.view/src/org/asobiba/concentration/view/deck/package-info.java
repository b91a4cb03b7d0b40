/** The built-in card faces, as vectors. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.view.deck;
