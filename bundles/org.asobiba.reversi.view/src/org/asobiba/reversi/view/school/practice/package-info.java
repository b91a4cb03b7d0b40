/** The School's screens for puzzles, a person's own mistakes and their rating. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.school.practice;
