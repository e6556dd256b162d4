/** Grades submissions, and words the result for a student and for a spreadsheet. */
@NullMarked
package org.plyground.course.grade;

import org.jspecify.annotations.NullMarked;
