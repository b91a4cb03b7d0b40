/** Drives the real e4 application with real X input. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.tests;
