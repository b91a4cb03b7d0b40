/** Opens what comes from outside: files and deal codes. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.files;
