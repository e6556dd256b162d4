/** The window's learning panel: training, its chart and verdict, lessons, and the gallery. */
@NullMarked
package org.plyground.ui.learning;

import org.jspecify.annotations.NullMarked;
