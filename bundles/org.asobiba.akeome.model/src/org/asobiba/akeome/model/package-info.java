/** The rules of Akeome: letters fall into a well, and tracing the word clears them. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.akeome.model;
