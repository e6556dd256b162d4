package org.plyground.game;

/**
 * A game.
 *
 * @param name what commands and files call it, such as {@code pawns:3x3}
 * @param title what people call it, such as "Hexapawn"
 * @param howToPlay its rules in a few plain sentences
 */
public record Game(
    String name, String title, String howToPlay, Rules rules, Notation notation, Layout layout) {}
