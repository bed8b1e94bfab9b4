use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::window;
use ninefold_app::browser::address;

/// One page's hold on the address bar, which ends when anything else changes the address.
///
/// A page's effects can run after the user has gone elsewhere, but before the browser has said so.
/// Writing the address then would undo their step.
#[derive(Clone, PartialEq)]
pub struct AddressBar {
    /// The fragment that the page arrived at, or wrote last.
    own: Rc<RefCell<String>>,
}

impl AddressBar {
    pub fn at(fragment: &str) -> Self {
        Self { own: Rc::new(RefCell::new(fragment.into())) }
    }

    /// Shows `fragment`, if the address is still this page's.
    pub fn show(&self, fragment: &str) {
        let shown = || window().location().hash().unwrap_or_default();
        if shown() == *self.own.borrow() {
            address::replace_fragment(fragment);
            self.own.replace(shown());
        }
    }
}
