/** The drawings of the built-in learning decks. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.view.art;
