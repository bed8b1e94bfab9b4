//! The files and folders that the instructor has chosen.

use std::rc::Rc;

use js_sys::Reflect;
use ninefold_app::browser::files;
use ninefold_app::controls::{Button, Glyph, Icon, Note};
use ninefold_app::format;
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::{Refusal, refuse};
use ninefold_marking::programs::ProgramExport;
use ninefold_marking::{ClassList, Export, MAX_MEGABYTES, check_size};
use web_sys::{File, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

/// What is being marked.
#[derive(Clone, Copy, PartialEq)]
pub enum WorkKind {
    Records,
    Programs,
}

/// A file or a folder, and what it holds. It is read in both ways, since the instructor may open
/// the assignment afterwards.
#[derive(PartialEq)]
pub struct Upload {
    name: String,
    export: Result<Export, Refusal>,
    /// How many submissions that has.
    count: usize,
    programs: Result<ProgramExport, Refusal>,
}

impl Upload {
    fn new(
        name: String,
        export: Result<Export, Refusal>,
        programs: Result<ProgramExport, Refusal>,
    ) -> Self {
        let count = export.as_ref().map_or(0, |it| it.submissions(&ClassList::default()).all.len());
        Self { name, export, count, programs }
    }

    fn count(&self, kind: WorkKind) -> Result<usize, &Refusal> {
        match kind {
            WorkKind::Records => self.export.as_ref().map(|_| self.count),
            WorkKind::Programs => self.programs.as_ref().map(ProgramExport::count),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Uploads {
    list: Vec<PtrEq<Upload>>,
    /// How many are still being read.
    awaited: usize,
}

pub enum UploadAction {
    Await,
    Add(Upload),
    Remove(PtrEq<Upload>),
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
                uploads.list.push(PtrEq(Rc::new(upload)));
            }
            UploadAction::Remove(upload) => uploads.list.retain(|other| *other != upload),
        }
        Rc::new(uploads)
    }
}

impl Uploads {
    /// All of their records.
    pub fn export(&self) -> Result<Export, Refusal> {
        self.all(|upload| &upload.export, Export::extend)
    }

    /// All of their programs.
    pub fn programs(&self) -> Result<ProgramExport, Refusal> {
        self.all(|upload| &upload.programs, ProgramExport::extend)
    }

    /// Marks that lack a part of the class mustn't look finished.
    fn all<T: Clone + Default>(
        &self,
        part: fn(&Upload) -> &Result<T, Refusal>,
        extend: fn(&mut T, T),
    ) -> Result<T, Refusal> {
        if self.awaited > 0 {
            refuse!("The files are still being read. Try again in a moment.");
        }
        let mut all = T::default();
        for upload in &self.list {
            match part(upload) {
                Ok(part) => extend(&mut all, part.clone()),
                Err(why) => refuse!("Nothing was marked, because of “{}”. {why}", upload.name),
            }
        }
        Ok(all)
    }
}

#[derive(PartialEq, Properties)]
pub struct UploaderProps {
    pub uploads: Uploads,
    pub kind: WorkKind,
    pub onaction: Callback<UploadAction>,
}

#[component]
pub fn Uploader(UploaderProps { uploads, kind, onaction }: &UploaderProps) -> Html {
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
    let text = match kind {
        WorkKind::Records => {
            "A zip of submissions, a worksheet, a form's CSV or XLSX, or text files."
        }
        WorkKind::Programs => {
            "A zip of submissions, or .py files that are named after their students."
        }
    };
    html! {
        <>
            <div class="row">
                { chooser("Choose exports", false) }
                { chooser("Choose a folder", true) }
                <Note {text} />
            </div>
            <ul class="uploads" aria-label="Chosen files" aria-live="polite">
                for upload in &uploads.list { <li>{ entry(upload, *kind, onaction) }</li> }
                if uploads.awaited > 0 { <li>{ "Reading…" }</li> }
            </ul>
        </>
    }
}

fn entry(upload: &PtrEq<Upload>, kind: WorkKind, onaction: &Callback<UploadAction>) -> Html {
    let name = &upload.name;
    let (class, text) = match upload.count(kind) {
        Ok(count) => ("note", format::count(count, "submission", "submissions")),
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
    let export = bytes.as_ref().map_err(Refusal::clone).and_then(|it| Export::from_file(&name, it));
    let programs = bytes.and_then(|bytes| ProgramExport::from_file(&name, bytes));
    Upload::new(name, export, programs)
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
        return Upload::new(name, Err(fault.clone()), Err(fault));
    }
    let mut read = Vec::new();
    for file in &within {
        read.push(files::read_bytes(file, MAX_MEGABYTES).await);
    }
    let paths: Vec<String> = within.iter().map(|file| place(file).1).collect();
    let export = Export::from_folder(&name, &paths, |at| read[at].clone());
    let programs = ProgramExport::from_folder(&name, paths.into_iter().zip(read).collect());
    Upload::new(name, export, Ok(programs))
}
