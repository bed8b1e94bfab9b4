//! State that outlasts its component, so that a look at another part of the lab loses nothing.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use ninefold_app::ptr_eq::PtrEq;
use yew::prelude::*;

/// One value of each type, with the key that it was made for. It is a context of the whole lab.
pub(super) type RetainedValues = PtrEq<RefCell<BTreeMap<TypeId, Box<dyn Any>>>>;

/// The value that was kept for `key`, or else a new one in place of the last of its type.
#[hook]
pub(super) fn use_retained<K, T, F>(key: K, make: F) -> Rc<RefCell<T>>
where
    K: PartialEq + 'static,
    T: 'static,
    F: FnOnce() -> T,
{
    let retained = use_context::<RetainedValues>().expect("the lab provides it");
    let mut all = retained.borrow_mut();
    let earlier =
        all.get(&TypeId::of::<T>()).and_then(|it| it.downcast_ref::<(K, Rc<RefCell<T>>)>());
    if let Some((_, value)) = earlier.filter(|(made_for, _)| *made_for == key) {
        return value.clone();
    }
    let value = Rc::new(RefCell::new(make()));
    all.insert(TypeId::of::<T>(), Box::new((key, value.clone())));
    value
}

/// As [`use_retained`], with a copy of the value and a callback that replaces it.
#[hook]
pub(super) fn use_retained_state<K, T, F>(key: K, make: F) -> (T, Callback<T>)
where
    K: PartialEq + 'static,
    T: Clone + 'static,
    F: FnOnce() -> T,
{
    let (retained, redraw) = (use_retained(key, make), use_force_update());
    let value = retained.borrow().clone();
    let set = move |value| {
        retained.replace(value);
        redraw.force_update();
    };
    (value, set.into())
}
