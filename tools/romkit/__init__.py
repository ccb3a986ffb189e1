"""Turns a game's C, assembly and text assets into a ROM set for the Pac-Man board. See docs/tidepool.md."""
