/** What all of the application shares: the games on offer, its settings, its notices and its commands. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app;
