//! The player's preferences, as a context.

use std::rc::Rc;

use yew::prelude::*;

use super::choice::Choice;
use super::select::SelectProps;
use super::theme::Theme;
use crate::browser::events::use_window_events;
use crate::browser::storage::{CHANGES, STORES};
use crate::store::settings::{ListedSetting, Preferences, Setting, SettingChange, Toggle};

/// The preferences, and a way to change them.
#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    preferences: Rc<Preferences>,
    update: Callback<Update>,
}

enum Update {
    Change(SettingChange),
    Reload,
    Picture(String),
}

impl Settings {
    pub fn get<S: Setting>(&self) -> S {
        self.preferences.get()
    }

    /// Changes a setting to the value that it is called with.
    pub fn setter<S: Setting + 'static>(&self) -> Callback<S> {
        self.update.reform(|value| Update::Change(SettingChange::to(&value)))
    }

    /// The list from which the player chooses a setting.
    pub(crate) fn list<S: ListedSetting>(&self) -> SelectProps {
        let values = S::VALUES.iter().map(|&(name, label, value)| (name, label.text(), value));
        let choice = Choice::new(S::NAMES.0, S::NAMES.1.text()).or_any(values);
        choice.selecting(&self.get()).calling(&self.setter())
    }

    pub(crate) fn is_on(&self, toggle: Toggle) -> bool {
        self.preferences.is_on(toggle)
    }

    pub(crate) fn switch(&self, toggle: Toggle) -> Callback<bool> {
        self.update.reform(move |is_on| Update::Change(SettingChange::toggle(toggle, is_on)))
    }

    /// The picture on this page, as a game stores it.
    pub fn picture(&self) -> &str {
        self.preferences.picture()
    }

    /// Shows the `picture` that a game was stored with.
    pub fn show_picture(&self, picture: String) {
        self.update.emit(Update::Picture(picture));
    }
}

/// The settings of the nearest [`SettingsProvider`].
#[hook]
pub fn use_settings() -> Settings {
    use_context().unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct SettingsProviderProps {
    /// The preferences that the page begins with.
    pub first: Preferences,
    pub children: Html,
}

/// Gives its children the settings, stores each change, and follows those of other tabs.
#[component]
pub fn SettingsProvider(SettingsProviderProps { first, children }: &SettingsProviderProps) -> Html {
    let current = use_mut_ref(|| first.clone());
    let redraw = use_force_update();
    let update = use_callback((), {
        let current = current.clone();
        move |update: Update, ()| {
            let mut preferences = current.borrow().clone();
            match update {
                // Where storage is blocked, saving the game has said so already.
                Update::Change(change) => drop(preferences.change(STORES.device, &change)),
                Update::Reload => preferences.reload(STORES.device),
                Update::Picture(picture) => preferences = preferences.for_game(&picture),
            }
            current.replace(preferences);
            redraw.force_update();
        }
    });
    use_window_events(CHANGES, update.reform(|_| Update::Reload));
    let settings = Settings { preferences: Rc::new(current.borrow().clone()), update };
    use_effect_with(settings.get::<Theme>(), |theme| theme.apply());
    html! {
        <ContextProvider<Settings> context={settings}>{ children }</ContextProvider<Settings>>
    }
}
