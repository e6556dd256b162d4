/** The pawn lab's experiments. */
@NullMarked
package org.plyground.report;

import org.jspecify.annotations.NullMarked;
