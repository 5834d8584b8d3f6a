//! What could not be read, and the words in which that is said.

pub mod fault;
pub mod wording;
