/** Finds a submission's classes in an untidy folder or zip, and compiles them in memory. */
@NullMarked
package org.plyground.course.compile;

import org.jspecify.annotations.NullMarked;
