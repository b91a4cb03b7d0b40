/** Help and About. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.help;
