/** Exact answers: who wins, and the value and length of every position. */
@NullMarked
package org.plyground.solve;

import org.jspecify.annotations.NullMarked;
