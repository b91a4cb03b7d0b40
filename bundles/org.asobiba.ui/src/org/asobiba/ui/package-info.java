/** What a game's view bundle implements, and what the frame offers it in return. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.ui;
