/** The study board without its window: a study, its review, its layout as a score sheet, and its diagram. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.study;
