//! Packed vectors, polynomials over GF(2) and elimination modulo k. Nothing here knows of puzzles.

pub mod bits;
mod echelon;
mod four_russians;
mod poly;
mod ring;
mod tabled;
mod vector;

pub use echelon::{Echelon, Form};
pub use poly::Poly;
pub use ring::Ring;
pub use tabled::Tabled;
pub use vector::Vector;
