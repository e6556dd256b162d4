/** Search trees, proofs and worksheets as pictures. */
@NullMarked
package org.plyground.draw.tree;

import org.jspecify.annotations.NullMarked;
