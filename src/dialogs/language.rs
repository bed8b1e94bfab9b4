//! The choice of a language, which loads the page again.

use ninefold_core::Refusal;
use ninefold_language::{refusal, t};
use yew::prelude::*;

use crate::browser::events::spawning;
use crate::browser::host::use_host;
use crate::browser::language;
use crate::browser::storage::STORES;
use crate::controls::{Alert, Choice, Select, use_settings};
use crate::store::settings::{Preferences, Setting, SettingChange};
use crate::view::GameContext;

/// The tag of the language that the player chose. It is empty for the browser's.
#[derive(Clone, PartialEq)]
struct Language(String);

/// `static/scripts/language.js` reads it too.
impl Setting for Language {
    const NAME: &str = "language";

    fn read(text: &str) -> Self {
        Self(text.into())
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

#[component]
pub fn LanguageList(context: &GameContext) -> Html {
    let chosen = language::linked().map_or(use_settings().get(), Language);
    let problem = use_state(|| None);
    // The set around a puzzle may hold work, even where this puzzle has none.
    let has_work = use_host().is_part() || context.session.play().moves() > 0;
    let report = problem.setter();
    let onchange =
        spawning(async move |language| report.set(switch(&language, has_work).await.err()));
    let own = language::all().into_iter().map(|(tag, name)| (tag.clone(), name, Language(tag)));
    let choice = Choice::new("language", t!("settings-language"))
        .or("", t!("settings-language-browser"), Language(String::new()))
        .or_any(own);
    html! {
        <>
            <Select ..choice.selecting(&chosen).calling(&onchange) />
            <Alert problem={(*problem).clone()} />
        </>
    }
}

async fn switch(language: &Language, has_work: bool) -> Result<(), Refusal> {
    if !language::is_within_reach(&language.0).await {
        return Err(refusal!("settings-language-not-loaded"));
    }
    let stored = Preferences::default().change(STORES.device, &SettingChange::to(language));
    if stored.is_err() && has_work {
        return Err(refusal!("settings-language-would-lose"));
    }
    language::reload_in(&language.0);
    Ok(())
}
