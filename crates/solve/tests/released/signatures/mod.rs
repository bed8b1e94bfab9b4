//! Every released item, with its exact signature: a file for each module. Compiling is the test.
//!
//! A function is assigned to a pointer of its type. One that is generic or `const`, or that returns
//! an `impl Trait`, is called by a function with the same signature.

#![allow(dead_code, reason = "these functions only have to compile")]
#![allow(clippy::type_complexity, reason = "the types are spelled out on purpose")]

/// The type has these traits.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: fn() = || {
            fn check<T: $($traits)+>() {}
            check::<$type>();
        };
    };
}

/// The struct has these fields and no others, so that it can be taken apart and built.
macro_rules! fields {
    ($name:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        const _: fn($($type),+) = |$($field),+| {
            let $name { $($field),+ } = $name { $($field),+ };
            $(let _: $type = $field;)+
        };
    };
}

/// The struct has these public fields, beside private ones.
macro_rules! some_fields {
    ($name:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        $(const _: fn(&$name) -> &$type = |value| &value.$field;)+
    };
}

/// The enum has these variants and no others, and `as usize` numbers them in this order.
macro_rules! variants {
    ($name:ident: $($variant:ident),+) => {
        const _: fn($name) = |value| match value {
            $($name::$variant => {})+
        };
        const _: () = {
            let numbers = [$($name::$variant as usize),+];
            let mut index = 0;
            while index < numbers.len() {
                assert!(numbers[index] == index);
                index += 1;
            }
        };
    };
}

mod core;
mod core_lightup;
mod core_lightup_cnf;
mod core_pieces;
mod core_puzzler;
mod core_sliding;
mod core_sorter;
mod core_text;
mod solve;
mod solve_lightup;
mod solve_pieces;
mod solve_puzzler;
mod solve_sliding;
mod solve_sliding_lab;
mod solve_verify;
