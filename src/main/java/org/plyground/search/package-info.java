/** Textbook minimax and alpha-beta, for games and for paper trees alike. */
@NullMarked
package org.plyground.search;

import org.jspecify.annotations.NullMarked;
