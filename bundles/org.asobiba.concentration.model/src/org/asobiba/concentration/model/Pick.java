package org.asobiba.concentration.model;

/** The only move: opening a card. */
public record Pick(int card) {}
