/** A game that throws on request. Its classes are copied into a pack, and run from there. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.tests.plugins.faulty;
