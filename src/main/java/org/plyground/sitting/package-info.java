/** People and programs at one board. The window and the terminal share it. */
@NullMarked
package org.plyground.sitting;

import org.jspecify.annotations.NullMarked;
