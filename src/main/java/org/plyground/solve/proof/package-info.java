/** Why a side wins: its strategy, as a tree that is opened a level at a time. */
@NullMarked
package org.plyground.solve.proof;

import org.jspecify.annotations.NullMarked;
