/** Ratings: a person's against the computer's levels, and the method that puzzles use too. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.school.rating;
