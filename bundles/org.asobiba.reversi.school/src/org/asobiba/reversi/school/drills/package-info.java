/** Opening drills: a named line from memory, and then the book for as long as it lasts. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.school.drills;
