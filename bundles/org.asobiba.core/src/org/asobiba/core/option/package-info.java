/** Typed options and the levels that set them. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.core.option;
