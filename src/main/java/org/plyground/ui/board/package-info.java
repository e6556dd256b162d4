/** The board that people play on: what it shows, how that moves, and the gestures that it takes. */
@NullMarked
package org.plyground.ui.board;

import org.jspecify.annotations.NullMarked;
