/** What goes to disk: memories, saved games and settings. Files hold notation, never keys. */
@NullMarked
package org.plyground.store;

import org.jspecify.annotations.NullMarked;
