use ninefold_core::Refusal;
use ninefold_core::sliding::Sliding;
use ninefold_language::{refusal, t};
use web_sys::File;
use yew::prelude::*;

use super::crop::Crop;
use super::cropper::Cropper;
use super::own_picture::{Adopted, adopt, own_pictures};
use super::picture_choice::PictureChoice;
use super::settings::Numbers;
use super::use_picture::use_picture;
use crate::browser::events::spawning;
use crate::controls::{
    Alert, Button, ButtonStyle, Dialog, FileButton, Note, Select, Settings, use_dropped,
    use_settings,
};
use crate::view::ToolProps;

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub tool: ToolProps<Sliding>,
    pub file: Option<File>,
}

/// Chooses the picture on the tiles. Each change shows on the board at once.
#[component]
pub fn PictureDialog(PictureProps { tool, file }: &PictureProps) -> Html {
    let ToolProps { stage, close } = tool;
    let settings = use_settings();
    let choice: PictureChoice = settings.get();
    let picture = use_picture(&choice);
    let problem = use_state_eq(|| None);

    let (chosen, report) = (settings.clone(), problem.setter());
    let onfile = spawning(async move |file| report.set(take(&file, &chosen).await.err()));
    use_dropped(onfile.clone(), Callback::noop());
    let take_first = onfile.clone();
    use_effect_with(file.clone(), move |file| {
        if let Some(file) = file {
            take_first.emit(file.clone());
        }
    });

    let own = use_memo(choice.clone(), |_| own_pictures());
    let pictures = choice.choice(&own);
    let size = stage.position().board().size();
    let crop: Crop = settings.get();
    html! {
        <Dialog title={t!("sliding-picture")} onclose={close}>
            <Select ..pictures.calling(&settings.setter()) />
            <FileButton label={t!("sliding-picture-choose")} accept="image/*" {onfile} />
            <Note text={t!("sliding-picture-drop")} />
            <Alert problem={(*problem).clone()} />
            if let Some(picture) = picture {
                <Cropper
                    {picture}
                    {size}
                    {crop}
                    onchange={settings.setter().reform(Crop::clamped)}
                />
                <Select ..settings.list::<Numbers>() />
            }
            <footer>
                <Button label={t!("sliding-picture-done")} kind={ButtonStyle::Primary} onclick={close} />
            </footer>
        </Dialog>
    }
}

/// Puts the picture in `file` on the tiles, and says what the player should know if that went
/// wrong.
async fn take(file: &File, settings: &Settings) -> Result<(), Refusal> {
    let Adopted { choice, is_stored } = adopt(file).await?;
    settings.setter().emit(choice);
    if !is_stored {
        return Err(refusal!("sliding-picture-unstored"));
    }
    Ok(())
}
