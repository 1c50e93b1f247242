//! x
mod kit;
mod problems;
mod runner;
