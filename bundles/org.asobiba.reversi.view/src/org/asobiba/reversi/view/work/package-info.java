/** Work that is too slow for the UI thread. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.work;
