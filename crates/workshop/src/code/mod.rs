//! The page on which a student writes Python and sees it tested.
