/** Reads a submission's bytecode before any of it runs. */
@NullMarked
package org.plyground.course.guard;

import org.jspecify.annotations.NullMarked;
