//! The sorters.

/// Laundry Sorter.
pub static LAUNDRY: crate::Game = crate::Game {
    name: "laundry",
    title: "Laundry Sorter",
    options: &[],
    formats: &[],
    dealer: |_, _| crate::refuse!("This game is not built yet."),
};

/// Drag Grades.
pub static GRADES: crate::Game = crate::Game {
    name: "grades",
    title: "Drag Grades",
    options: &[],
    formats: &[],
    dealer: |_, _| crate::refuse!("This game is not built yet."),
};
