/** The lessons, which are data files beside these classes, and a learner's way through one. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.school.lessons;
