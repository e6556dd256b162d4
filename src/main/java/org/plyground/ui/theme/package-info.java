/** The look that all windows share. */
@NullMarked
package org.plyground.ui.theme;

import org.jspecify.annotations.NullMarked;
