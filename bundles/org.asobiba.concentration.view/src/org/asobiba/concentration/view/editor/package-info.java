/** The dialogs in which decks are chosen, made, changed, imported and printed. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.view.editor;
