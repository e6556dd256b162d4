/** The pawn game: hexapawn on a board of any size up to 8x8. */
@NullMarked
package org.plyground.pawns;

import org.jspecify.annotations.NullMarked;
