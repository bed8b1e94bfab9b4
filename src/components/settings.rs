//! The player's preferences, as a context.

use std::rc::Rc;

use ninefold_core::Link;
use yew::prelude::*;

use super::theme::Theme;
use crate::platform::storage::STORES;
use crate::store::settings::{Change, Preferences, Setting, Toggle};

/// The preferences, and a way to change them.
#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    preferences: Rc<Preferences>,
    change: Callback<Change>,
}

impl Settings {
    /// The value of a setting.
    pub fn get<S: Setting>(&self) -> S {
        self.preferences.get()
    }

    /// Changes a setting to the value that it is called with.
    pub fn setter<S: Setting + 'static>(&self) -> Callback<S> {
        self.change.reform(|value| Change::to(&value))
    }

    /// Whether `toggle` is on.
    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.preferences.is_on(toggle)
    }

    /// Turns `toggle` on or off.
    pub fn switch(&self, toggle: Toggle) -> Callback<bool> {
        self.change.reform(move |is_on| Change::toggle(toggle, is_on))
    }
}

/// The settings of the nearest [`SettingsProvider`].
#[hook]
pub fn use_settings() -> Settings {
    use_context().unwrap_or_default()
}

/// The reducer's state.
struct Current(Rc<Preferences>);

impl Reducible for Current {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        Rc::new(Self(Rc::new(Preferences::clone(&self.0).with(&change))))
    }
}

#[derive(PartialEq, Properties)]
pub struct SettingsProviderProps {
    /// The page's link, which may choose some settings.
    pub link: Rc<Link>,
    pub children: Html,
}

/// Gives its children the settings, and stores each change.
#[component]
pub fn SettingsProvider(SettingsProviderProps { link, children }: &SettingsProviderProps) -> Html {
    let current = use_reducer(|| Current(Rc::new(Preferences::load(STORES.device).under(link))));
    let dispatcher = current.dispatcher();
    let change = use_callback((), move |change: Change, ()| {
        // Where storage is blocked, saving the game has said so already.
        let _ = change.store(STORES.device);
        dispatcher.dispatch(change);
    });
    let settings = Settings { preferences: current.0.clone(), change };
    use_effect_with(settings.get::<Theme>(), |theme| theme.apply());
    html! {
        <ContextProvider<Settings> context={settings}>{ children }</ContextProvider<Settings>>
    }
}
