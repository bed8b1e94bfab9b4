use ninefold_app::browser::events::spawning;
use ninefold_app::browser::{files, release};
use ninefold_app::controls::{Alert, Button, CopyBox, Icon, Note};
use ninefold_app::games::sliding;
use ninefold_core::{Refusal, refuse};
use yew::prelude::*;

use super::assignment::CourseAssignment;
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

#[derive(PartialEq, Properties)]
pub struct ExportOptionsProps {
    pub assignment: CourseAssignment,
    /// Called whenever one of its forms may have been taken.
    pub ontake: Callback<()>,
}

/// The assignment as a link, an element, one file and a SCORM package.
#[component]
pub fn ExportOptions(ExportOptionsProps { assignment, ontake }: &ExportOptionsProps) -> Html {
    let problem = use_state_eq(|| None);
    let downloading = |label: &'static str, is_scorm| {
        let (assignment, report) = (assignment.clone(), problem.setter());
        let onclick =
            spawning(async move |()| report.set(download(&assignment, is_scorm).await.err()));
        html! { <Button {label} icon={Icon::Download} {onclick} /> }
    };
    let is_local =
        ["//localhost", "//127.", "//[::1]"].iter().any(|host| assignment.site.contains(host));
    let warnings = [
        (is_local, "A link to this address works on your computer only. Name a hosted copy above."),
        (
            assignment.own_picture.is_some(),
            "A link can't hold your picture; the HTML file and the SCORM package do.",
        ),
        (
            assignment.is_long(),
            "This is a very long link, which a platform may cut short. A file is safer.",
        ),
    ];
    let warnings = warnings.into_iter().filter(|(applies, _)| *applies);
    let mut formats = EXPORT_FORMATS;
    if assignment.set.single().is_none() {
        formats[0].1 = FOR_A_SET;
    }
    let ways = [
        html! {
            <>
                <CopyBox label="Link" text={assignment.address()} />
                <CopyBox label="Frame" text={package::iframe(assignment)} />
            </>
        },
        html! { <CopyBox label="Element" text={package::element(assignment)} /> },
        downloading("Download the HTML file", false),
        downloading("Download the SCORM zip", true),
    ];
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
