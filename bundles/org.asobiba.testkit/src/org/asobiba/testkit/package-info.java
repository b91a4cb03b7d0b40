/** The contract test that every game must pass, ours and other people's. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.testkit;
