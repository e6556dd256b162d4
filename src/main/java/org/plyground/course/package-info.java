/** The Sim homework: its kit, and the one guarded route by which a student's code is run. */
@NullMarked
package org.plyground.course;

import org.jspecify.annotations.NullMarked;
