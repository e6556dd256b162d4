/** Small pieces that every window uses. */
@NullMarked
package org.plyground.ui.parts;

import org.jspecify.annotations.NullMarked;
