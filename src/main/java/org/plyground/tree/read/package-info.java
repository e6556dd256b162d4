/** Reads paper trees as people write them. */
@NullMarked
package org.plyground.tree.read;

import org.jspecify.annotations.NullMarked;
