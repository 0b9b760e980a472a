//! What the game keeps.
