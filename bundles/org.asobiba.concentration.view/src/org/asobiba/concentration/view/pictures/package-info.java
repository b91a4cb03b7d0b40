/** The window's side of own pictures: choosing, making and deleting decks, and showing them on cards. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.view.pictures;
