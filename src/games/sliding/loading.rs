use yew::platform::spawn_local;
use yew::prelude::*;

use super::own_picture::own_picture;
use super::pictured::Pictured;
use crate::platform::picture::Picture;

/// The picture that is `wanted`, once it is decoded.
#[hook]
pub fn use_picture(wanted: &Pictured) -> Option<Picture> {
    let loaded = use_state(|| None::<(Pictured, Picture)>);
    let setter = loaded.setter();
    use_effect_with(wanted.clone(), move |wanted| {
        let wanted = wanted.clone();
        spawn_local(async move {
            if let Some(picture) = load(&wanted).await {
                setter.set(Some((wanted, picture)));
            }
        });
    });
    match &*loaded {
        Some((pictured, picture)) if pictured == wanted => Some(picture.clone()),
        _ => None,
    }
}

async fn load(wanted: &Pictured) -> Option<Picture> {
    match wanted {
        Pictured::No => None,
        Pictured::BuiltIn(name) => Picture::built_in(name).await,
        Pictured::Own { id } => Picture::from_text(&own_picture(id)?).await,
    }
}
