/** Games are never lost: autosave, files, shared deals and statistics. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.tests.saves;
