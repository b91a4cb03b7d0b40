/** What the frame does for every game. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.tests.frame;
