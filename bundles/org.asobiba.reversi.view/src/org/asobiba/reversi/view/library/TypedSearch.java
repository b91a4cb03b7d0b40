package org.asobiba.reversi.view.library;

/** All the fields of the search dialog. */
record TypedSearch(TypedFilter filter, PositionFields.Typed position) {}
