//! The page's language.

use super::intl::Intl;

thread_local! {
    static FORMATS: &'static Intl = Box::leak(Box::new(Intl::new("en".into())));
}

pub(super) fn formats() -> &'static Intl {
    FORMATS.with(|it| *it)
}
