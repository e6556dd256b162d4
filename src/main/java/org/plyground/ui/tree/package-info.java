/** The windows that show trees: on paper, from a real search, and as a proof. */
@NullMarked
package org.plyground.ui.tree;

import org.jspecify.annotations.NullMarked;
