//! The Python that a student has written.
