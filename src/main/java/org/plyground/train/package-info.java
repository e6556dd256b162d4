/** Trainers, the training loop and the proof of perfect play. */
@NullMarked
package org.plyground.train;

import org.jspecify.annotations.NullMarked;
