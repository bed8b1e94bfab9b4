//! Each game's levels, with the stars that were won.

use yew::prelude::*;

use crate::view::Games;

#[derive(PartialEq, Properties)]
pub struct LevelsProps {
    pub games: Games,
}

#[component]
pub fn Levels(_: &LevelsProps) -> Html {
    Html::default()
}
