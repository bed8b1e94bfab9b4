//! Runs a student's Python in a sandbox.
