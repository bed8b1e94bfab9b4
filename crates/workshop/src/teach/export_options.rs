use ninefold_app::browser::events::spawning;
use ninefold_app::browser::{files, release};
use ninefold_app::controls::{Alert, Button, CopyBox, Icon, Note};
use ninefold_app::games::sliding;
use ninefold_core::{Refusal, refuse};
use yew::prelude::*;

use super::assignment::CourseAssignment;
use super::handout::Handout;
use super::package;

/// What is said of a link or a frame for a set, which students seldom finish in one sitting.
const FOR_A_SET: &str = "For a set, the plain link is best. Safari forgets the work in a frame or an \
                         element when it quits, unless the host saves it, as Runestone and other \
                         SPLICE hosts do. Those get the grade; elsewhere students hand in a record.";

const EXPORT_FORMATS: [(&str, &str); 4] = [
    (
        "A link or a frame",
        "Works everywhere, and in a Canvas page nothing else does. Runestone and other SPLICE \
         hosts get the grade; elsewhere students hand in a record.",
    ),
    (
        "An element",
        "For a site of your own. It sizes itself, and fires ninefold:move, ninefold:solved and \
         ninefold:set for your scripts.",
    ),
    (
        "One HTML file",
        "Everything inside, the solver too. It works offline, from a disk or in a sandboxed frame.",
    ),
    (
        "A SCORM 1.2 package",
        "For Moodle, Blackboard and Brightspace. It resumes, and puts the best score in the \
         gradebook.",
    ),
];

/// The forms that an exercise has.
const FOR_AN_EXERCISE: [(&str, &str); 2] = [
    (
        "A link or a frame",
        "Runestone and other SPLICE hosts get the score and keep the code. Elsewhere students hand \
         in a .py file, which you mark below.",
    ),
    (
        "An element",
        "For a site of your own. It sizes itself, and fires ninefold:tested and ninefold:solved for \
         your scripts.",
    ),
];

const NO_FILES: &str = "The SCORM zip, the one HTML file and problem sets can't hold a Python \
                        exercise. It needs Python's files, which only a hosted copy has.";

#[derive(PartialEq, Properties)]
pub struct ExportOptionsProps {
    pub handout: Handout,
    /// Called whenever one of its forms may have been taken.
    pub ontake: Callback<()>,
}

/// The assignment as a link and an element, and puzzles also as one file and a SCORM package.
#[component]
pub fn ExportOptions(ExportOptionsProps { handout, ontake }: &ExportOptionsProps) -> Html {
    let problem = use_state_eq(|| None);
    let downloading = |assignment: &CourseAssignment, label: &'static str, is_scorm| {
        let (assignment, report) = (assignment.clone(), problem.setter());
        let onclick =
            spawning(async move |()| report.set(download(&assignment, is_scorm).await.err()));
        html! { <Button {label} icon={Icon::Download} {onclick} /> }
    };
    let puzzles = handout.puzzles.as_ref();
    let is_local =
        ["//localhost", "//127.", "//[::1]"].iter().any(|host| handout.site.contains(host));
    let warnings = [
        (is_local, "A link to this address works on your computer only. Name a hosted copy above."),
        (
            puzzles.is_some_and(|it| it.own_picture.is_some()),
            "A link can't hold your picture; the HTML file and the SCORM package do.",
        ),
        (
            handout.is_long() && puzzles.is_some(),
            "This is a very long link, which a platform may cut short. A file is safer.",
        ),
        (
            handout.is_long() && puzzles.is_none(),
            "This is a very long link, which a platform may cut short. Shorten the starter code.",
        ),
        (puzzles.is_none(), NO_FILES),
    ];
    let warnings = warnings.into_iter().filter(|(applies, _)| *applies);
    let mut formats =
        if puzzles.is_some() { EXPORT_FORMATS.to_vec() } else { FOR_AN_EXERCISE.to_vec() };
    if puzzles.is_some_and(|it| it.set.single().is_none()) {
        formats[0].1 = FOR_A_SET;
    }
    let mut ways = vec![
        html! {
            <>
                <CopyBox label="Link" text={handout.address()} />
                <CopyBox label="Frame" text={package::iframe(handout)} />
            </>
        },
        html! { <CopyBox label="Element" text={package::element(handout)} /> },
    ];
    if let Some(puzzles) = puzzles {
        ways.push(downloading(puzzles, "Download the HTML file", false));
        ways.push(downloading(puzzles, "Download the SCORM zip", true));
    }
    html! {
        <>
            for (_, warning) in warnings {
                <p class="note warning">{ warning }</p>
            }
            <div class="ways">
                for ((title, when), way) in formats.into_iter().zip(ways) {
                    <div>
                        <h3>{ title }</h3>
                        <Note text={when} />
                        <div class="take" onclick={ontake.reform(drop)} oncopy={ontake.reform(drop)}>{ way }</div>
                    </div>
                }
            </div>
            <Alert problem={(*problem).clone()} />
        </>
    }
}

async fn download(assignment: &CourseAssignment, is_scorm: bool) -> Result<(), Refusal> {
    let Some(edition) = release::fetch("../ninefold.html").await else {
        refuse!("This site's ninefold.html couldn't be fetched. Are you offline?");
    };
    let picture = assignment.own_picture.as_deref().and_then(sliding::own_picture);
    if assignment.own_picture.is_some() && picture.is_none() {
        refuse!("Choose your picture first.");
    }
    let edition = String::from_utf8_lossy(&edition);
    let file = package::one_file(assignment, &edition, picture.as_deref(), is_scorm)?;
    let name = package::file_name(assignment);
    if is_scorm {
        let zip = package::scorm(assignment, &file)?;
        files::download(&format!("{name}-scorm.zip"), "application/zip", &zip);
    } else {
        files::download(&format!("{name}.html"), "text/html", file.as_bytes());
    }
    Ok(())
}
