#![allow(dead_code, reason = "each test file uses its own part")]

pub mod oracle;
pub mod random;
