/** Trees small enough to look at: solving, tracing, generating and marking them. */
@NullMarked
package org.plyground.tree;

import org.jspecify.annotations.NullMarked;
