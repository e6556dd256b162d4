/** Sim: two players join dots, and whoever closes a triangle of their own colour loses. */
@NullMarked
package org.plyground.sim;

import org.jspecify.annotations.NullMarked;
