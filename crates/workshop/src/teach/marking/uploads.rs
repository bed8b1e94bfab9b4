//! The files and folders that the instructor has chosen.

use std::rc::Rc;

use js_sys::Reflect;
use ninefold_app::browser::files;
use ninefold_app::controls::{Button, Glyph, Icon, Note};
use ninefold_app::format;
use ninefold_core::{Refusal, refuse};
use ninefold_marking::{ClassList, Export, MAX_MEGABYTES, check_size};
use web_sys::{File, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

/// A file or a folder, and what it holds.
#[derive(PartialEq)]
pub struct Upload {
    name: String,
    export: Result<Export, Refusal>,
    /// How many submissions that has.
    count: usize,
}

impl Upload {
    fn new(name: String, export: Result<Export, Refusal>) -> Self {
        let count = export.as_ref().map_or(0, |it| it.submissions(&ClassList::default()).all.len());
        Self { name, export, count }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Uploads {
    list: Vec<Rc<Upload>>,
    /// How many are still being read.
    awaited: usize,
}

pub enum UploadAction {
    Await,
    Add(Upload),
    Remove(Rc<Upload>),
}

impl Reducible for Uploads {
    type Action = UploadAction;

    fn reduce(self: Rc<Self>, action: UploadAction) -> Rc<Self> {
        let mut uploads = Rc::unwrap_or_clone(self);
        match action {
            UploadAction::Await => uploads.awaited += 1,
            UploadAction::Add(upload) => {
                uploads.awaited -= 1;
                // Two sections' exports may have one name, so only the very same one is replaced.
                uploads.list.retain(|other| **other != upload);
                uploads.list.push(Rc::new(upload));
            }
            UploadAction::Remove(upload) => uploads.list.retain(|other| *other != upload),
        }
        Rc::new(uploads)
    }
}

impl Uploads {
    /// All of their submissions. Marks that lack a part of the class mustn't look finished.
    pub fn export(&self) -> Result<Export, Refusal> {
        if self.awaited > 0 {
            refuse!("The files are still being read. Try again in a moment.");
        }
        let mut all = Export::default();
        for upload in &self.list {
            let Ok(export) = &upload.export else { refuse!("Remove “{}” first.", upload.name) };
            all.extend(export.clone());
        }
        Ok(all)
    }
}

#[derive(PartialEq, Properties)]
pub struct UploaderProps {
    pub uploads: Uploads,
    pub onaction: Callback<UploadAction>,
}

#[component]
pub fn Uploader(UploaderProps { uploads, onaction }: &UploaderProps) -> Html {
    let chooser = |label: &'static str, is_folder: bool| {
        let onaction = onaction.clone();
        let onchange = move |event: Event| read_chosen(&event, is_folder, &onaction);
        html! {
            <label class="button file">
                <Glyph icon={Icon::Open} />
                { label }
                <input type="file" multiple=true webkitdirectory={is_folder} {onchange} />
            </label>
        }
    };
    html! {
        <>
            <div class="row">
                { chooser("Choose exports", false) }
                { chooser("Choose a folder", true) }
                <Note text="A zip of submissions, a worksheet, a form's CSV or XLSX, or text files." />
            </div>
            <ul class="uploads" aria-label="Chosen files" aria-live="polite">
                for upload in &uploads.list { <li>{ entry(upload, onaction) }</li> }
                if uploads.awaited > 0 { <li>{ "Reading…" }</li> }
            </ul>
        </>
    }
}

fn entry(upload: &Rc<Upload>, onaction: &Callback<UploadAction>) -> Html {
    let Upload { name, export, count } = &**upload;
    let (class, text) = match export {
        Ok(_) => ("note", format::count(*count, "submission", "submissions")),
        Err(fault) => ("alert", fault.to_string()),
    };
    let upload = upload.clone();
    let onclick = onaction.reform(move |()| UploadAction::Remove(upload.clone()));
    html! {
        <>
            <Button label={format!("Remove {name}")} icon={Icon::Close} icon_only=true {onclick} />
            <p {class}><b>{ name }</b>{ ": " }{ text }</p>
        </>
    }
}

fn read_chosen(event: &Event, is_folder: bool, onaction: &Callback<UploadAction>) {
    let input: HtmlInputElement = event.target_unchecked_into();
    let chosen =
        input.files().map(|list| (0..list.length()).filter_map(|at| list.get(at)).collect());
    let chosen: Vec<File> = chosen.unwrap_or_default();
    input.set_value("");
    let groups = if is_folder { chosen.len().max(1) } else { 1 };
    let groups: Vec<Vec<File>> = chosen.chunks(groups).map(Vec::from).collect();
    groups.iter().for_each(|_| onaction.emit(UploadAction::Await));
    let onaction = onaction.clone();
    spawn_local(async move {
        for group in groups {
            let upload = if is_folder { folder(group).await } else { file(&group[0]).await };
            onaction.emit(UploadAction::Add(upload));
        }
    });
}

async fn file(file: &File) -> Upload {
    let (name, bytes) = (file.name(), files::read_bytes(file, MAX_MEGABYTES).await);
    let export = bytes.and_then(|bytes| Export::from_file(&name, &bytes));
    Upload::new(name, export)
}

async fn folder(mut within: Vec<File>) -> Upload {
    // The folder's name, and the path within it.
    let place = |file: &File| {
        let path =
            Reflect::get(file, &"webkitRelativePath".into()).ok().and_then(|it| it.as_string());
        let path = path.unwrap_or_default();
        let (folder, path) = path.split_once('/').unwrap_or_default();
        (folder.to_string(), path.to_string())
    };
    within.sort_by_cached_key(place);
    let (name, _) = place(&within[0]);
    if let Err(fault) = check_size(within.iter().map(|file| file.size()).sum::<f64>() as usize) {
        return Upload::new(name, Err(fault));
    }
    let mut read = Vec::new();
    for file in &within {
        read.push(files::read_bytes(file, MAX_MEGABYTES).await);
    }
    let paths: Vec<String> = within.iter().map(|file| place(file).1).collect();
    let export = Export::from_folder(&name, &paths, |at| read[at].clone());
    Upload::new(name, export)
}
