/** What runs beside a submission in its own JVM, and the messages to and from there. */
@NullMarked
package org.plyground.course.harness;

import org.jspecify.annotations.NullMarked;
