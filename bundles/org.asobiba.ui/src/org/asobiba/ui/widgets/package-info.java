/** Controls and dialogs that follow the theme and the language. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.ui.widgets;
