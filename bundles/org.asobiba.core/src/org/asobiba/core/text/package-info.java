/** Words for players, in their language. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.core.text;
