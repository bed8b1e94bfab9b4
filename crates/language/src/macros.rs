//! The ways in which code names a message.

/// A message in the player's language: `t!("trial-kept", moves = 3)`, or `t!("trial-kept", moves)`.
///
/// Without values it is a `&'static str`, and with them a `String`.
#[macro_export]
macro_rules! t {
    ($id:literal $(,)?) => {
        $crate::MessageId::new($id).text()
    };
    ($id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::message($id, &[$((stringify!($name), &$crate::t!(@value $name $($value)?))),+])
    };
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
}

/// A message without values, for a constant to hold until it is shown.
#[macro_export]
macro_rules! id {
    ($id:literal) => {
        const { $crate::MessageId::new($id) }
    };
}

/// A [`Refusal`](ninefold_core::Refusal) that says a message, written as for [`t!`].
#[macro_export]
macro_rules! refusal {
    ($($message:tt)+) => {
        $crate::Refusal::translated($crate::t!($($message)+))
    };
}
