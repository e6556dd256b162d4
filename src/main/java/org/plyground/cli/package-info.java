/** The command line: a thin shell that decides no rule. */
@NullMarked
package org.plyground.cli;

import org.jspecify.annotations.NullMarked;
