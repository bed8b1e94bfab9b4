use yew::platform::spawn_local;
use yew::prelude::*;

use super::own_picture::own_picture;
use super::picture_choice::PictureChoice;
use crate::browser::picture::Picture;

/// The picture that is `wanted`, once it is decoded.
#[hook]
pub fn use_picture(wanted: &PictureChoice) -> Option<Picture> {
    let loaded = use_state(|| None::<(PictureChoice, Picture)>);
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
        Some((choice, picture)) if choice == wanted => Some(picture.clone()),
        _ => None,
    }
}

async fn load(wanted: &PictureChoice) -> Option<Picture> {
    match wanted {
        PictureChoice::No => None,
        PictureChoice::BuiltIn(name) => Picture::built_in(name).await,
        PictureChoice::Own { id } => Picture::from_text(&own_picture(id)?).await,
    }
}
