//! The stars of a win, and what follows it.
