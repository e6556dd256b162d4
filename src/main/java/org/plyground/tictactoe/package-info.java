/** Tic-tac-toe. */
@NullMarked
package org.plyground.tictactoe;

import org.jspecify.annotations.NullMarked;
