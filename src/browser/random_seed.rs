//! The one source of chance. All else is dealt from a seed.

/// A seed that nobody has had.
pub fn fresh_seed() -> String {
    let bits = getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits());
    format!("{bits:016x}")
}
