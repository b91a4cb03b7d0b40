/** The Study tab: an analysis board with variations, values and a review. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.study;
