/** Learners and their memories. They see the rules and finished games, and never a solver. */
@NullMarked
package org.plyground.learn;

import org.jspecify.annotations.NullMarked;
