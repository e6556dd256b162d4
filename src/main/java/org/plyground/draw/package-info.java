/** Boards, trees and charts on a {@code Graphics2D}, for the window, PNG, SVG and PDF alike. */
@NullMarked
package org.plyground.draw;

import org.jspecify.annotations.NullMarked;
