//! The stars that were won in each level.
