use std::rc::Rc;

use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::textbook::Method;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct SearchProps {
    pub puzzle: Rc<Sliding>,
    pub method: Method,
}
