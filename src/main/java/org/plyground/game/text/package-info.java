/** Readers of boards and moves as people type them, for the games' notations to build on. */
@NullMarked
package org.plyground.game.text;

import org.jspecify.annotations.NullMarked;
