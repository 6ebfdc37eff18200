//! Puzzles in and answers out, as text and pictures.

mod analysis;
mod answer;
mod board;
pub(crate) mod chars;
pub(crate) mod description;
pub(crate) mod digits;
mod draw;
pub mod fliptile;
mod lists;
mod machine;
mod pack;
mod picture;
mod plain;
mod presets;
mod report;
mod scan;
mod settings;
mod title;
mod wiring;

pub use analysis::{write_analysis, write_analysis_json};
pub use answer::{Layout, board_line, write_count, write_grid, write_json};
pub use pack::{Entries, Pack};
pub use picture::Picture;
pub use presets::{PRESETS, Preset};
pub use report::{Style, write_replay, write_text};
pub use settings::read_presses;

#[cfg(test)]
mod tests;
