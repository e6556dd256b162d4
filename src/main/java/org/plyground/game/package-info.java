/** The vocabulary that every game, player and solver shares. */
@NullMarked
package org.plyground.game;

import org.jspecify.annotations.NullMarked;
