//! Opening and saving a .py file, the kit, and going back to the starter.

use ninefold_app::browser::events::spawning;
use ninefold_app::browser::files;
use ninefold_app::controls::{Alert, Button, FileButton, Icon};
use ninefold_app::pages::code::{EarlierVersions, Workspace};
use ninefold_core::{Refusal, refuse, text};
use ninefold_exercise::{Exercise, limits};
use ninefold_marking::zip;
use web_sys::File;
use yew::prelude::*;

use super::link::with_plain_line_ends;

/// The name of the student's file, here and in the kit.
const FILE_NAME: &str = "solver.py";

#[derive(PartialEq, Properties)]
pub struct FileBarProps {
    pub exercise: Exercise,
    pub workspace: Workspace,
}

#[component]
pub fn FileBar(FileBarProps { exercise, workspace }: &FileBarProps) -> Html {
    let problem = use_state_eq(|| None);
    let (report, onreplace) = (problem.setter(), workspace.onreplace.clone());
    let onfile = spawning(async move |file: File| {
        let bytes = files::read_bytes(&file, 1).await;
        let code = bytes.and_then(|bytes| read_code(&file.name(), &bytes));
        report.set(code.map(|code| onreplace.emit(code)).err());
    });
    let code = workspace.text.clone();
    let save = move |()| files::download(FILE_NAME, "text/x-python", code.as_bytes());
    let (report, packed) = (problem.setter(), exercise.clone());
    let kit = move |()| report.set(download_kit(&packed).err());
    let starter = exercise.starter();
    let is_starter = workspace.text == starter;
    let restart = workspace.onreplace.reform(move |()| starter.clone());
    html! {
        <>
            <div class="row code-files">
                <FileButton label="Open a .py file" accept=".py,text/x-python" {onfile} />
                <Button label="Save as a .py file" icon={Icon::Download} onclick={save} />
                <Button label="Back to the starter" icon={Icon::Restart} disabled={is_starter} onclick={restart} />
                <Button label="Download the kit" icon={Icon::Download} onclick={kit} />
                <EarlierVersions workspace={workspace.clone()} />
            </div>
            <Alert problem={(*problem).clone()} />
        </>
    }
}

fn download_kit(exercise: &Exercise) -> Result<(), Refusal> {
    let name = exercise.kit_name();
    let kit = exercise.kit().into_iter().map(|(file, text)| (format!("{name}/{file}"), text));
    let zip = zip::write(&kit.collect::<Vec<_>>())?;
    files::download(&format!("{name}.zip"), "application/zip", &zip);
    Ok(())
}

/// The code in the file called `name`.
fn read_code(name: &str, bytes: &[u8]) -> Result<String, Refusal> {
    if bytes.len() > limits::CODE {
        refuse!("“{name}” is too large: the limit is 1 MB.");
    }
    if name.to_lowercase().ends_with(".ipynb") {
        refuse!("“{name}” is a notebook. Export it as a .py file, and open that.");
    }
    let Ok(code) = text::decode(bytes) else {
        refuse!("“{name}” isn't a text file, so it can't be Python code.");
    };
    if code.trim().is_empty() {
        refuse!("“{name}” is empty.");
    }
    Ok(with_plain_line_ends(&code))
}

#[test]
fn a_file_opens_the_same_however_it_was_saved_or_is_refused_with_its_cause() {
    let code = "# Grüße\nx = 1\n";
    let windows = code.replace('\n', "\r\n");
    let utf_16 = "\u{feff}".encode_utf16().chain(windows.encode_utf16()).flat_map(u16::to_le_bytes);
    let latin_1 = code.chars().map(|it| it as u8);
    let marked = format!("\u{feff}{windows}").into_bytes();
    for bytes in [marked, code.replace('\n', "\r").into(), utf_16.collect(), latin_1.collect()] {
        assert_eq!(read_code("a.py", &bytes).as_deref(), Ok(code));
    }
    for (name, bytes, cause) in [
        ("a.py", b" \n".to_vec(), "is empty"),
        ("a.docx", b"PK\x03\x04\x14\0\x06\0".to_vec(), "isn't a text file"),
        ("a.ipynb", b"{}".to_vec(), "is a notebook"),
        ("a.py", vec![b'#'; limits::CODE + 1], "too large"),
    ] {
        assert!(read_code(name, &bytes).unwrap_err().to_string().contains(cause), "{cause}");
    }
}
