/** The product's own drawings: icons, faces, computer characters and stickers. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.ui.art;
