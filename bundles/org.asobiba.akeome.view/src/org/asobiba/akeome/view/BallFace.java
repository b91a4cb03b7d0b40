package org.asobiba.akeome.view;

import org.asobiba.akeome.model.Ball;

/**
 * What a ball shows. Equal faces share a sprite.
 *
 * @param position of its letter in the word or the answer, which also picks its colour
 * @param label what is written on it; a star stands in for nothing
 */
record BallFace(Ball.Kind kind, int position, String label) {}
