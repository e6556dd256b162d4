/** The one list of games and players by name. */
@NullMarked
package org.plyground.catalog;

import org.jspecify.annotations.NullMarked;
