/** The window. It decides no rule: it shows a sitting, and passes on what the person does. */
@NullMarked
package org.plyground.ui;

import org.jspecify.annotations.NullMarked;
