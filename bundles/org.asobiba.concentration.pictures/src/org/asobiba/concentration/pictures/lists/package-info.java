/** Reads lists of pairs as people have them: from spreadsheets, from Anki and from Quizlet. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.pictures.lists;
