/** Own pictures in the memory games. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.tests.pictures;
