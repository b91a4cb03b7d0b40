/** The rules of Concentration and its computer players. One set of rules serves every memory game. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.model;
