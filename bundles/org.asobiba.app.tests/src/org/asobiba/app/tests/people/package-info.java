/** Choosing, adding, editing and deleting people, in the real window. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.tests.people;
