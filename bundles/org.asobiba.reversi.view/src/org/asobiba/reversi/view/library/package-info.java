/** The library's page in Study, and its dialogs for finding games and keeping folders. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.library;
