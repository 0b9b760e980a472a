//! Sound effects and music.
