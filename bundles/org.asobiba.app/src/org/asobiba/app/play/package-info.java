/** What happens in a game's part: live play and replays. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.play;
