//! The board game: its tiles, its IDs, and positions with known answers.

mod ids;
mod positions;
mod tiles;
