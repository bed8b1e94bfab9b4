use std::rc::Rc;

use ninefold_app::browser::dom::use_title;
use ninefold_app::controls::{Glyph, Icon};
use ninefold_app::pages::code::{CodeAssignmentBar, CodeNotices, TestedCode, Workspace};
use ninefold_app::view::Games;
use yew::prelude::*;

use super::editor::{Editor, LineVisit};
use super::file_bar::FileBar;
use super::link::ExerciseLink;
use super::results::Results;
use super::run::{Phase, Run, marks};
use super::runner::{Loading, use_runner};
use super::task::TaskText;
use crate::teach::TeachLink;

#[derive(PartialEq, Properties)]
pub struct ExercisePageProps {
    pub games: Games,
    pub link: Rc<ExerciseLink>,
    pub workspace: Workspace,
    /// The lists of the other exercises.
    pub chooser: Html,
}

#[component]
pub fn ExercisePage(props: &ExercisePageProps) -> Html {
    let ExercisePageProps { games, link, workspace, chooser } = props;
    let exercise = &link.exercise;
    use_title(&exercise.title());
    let runner = use_runner(exercise);
    let run = &runner.run;
    // Results are of the code that was run, and of no other.
    let is_current = run.code == workspace.text;
    use_reporting(link, workspace, run);
    let stop = runner.stop.clone();
    use_effect_with(workspace.replacements, move |_| stop.emit(()));

    let visit = use_state_eq(|| None::<LineVisit>);
    let (number, setter) = (visit.map_or(0, |it| it.number + 1), visit.setter());
    let onvisit = Callback::from(move |line| setter.set(Some(LineVisit { line, number })));
    let code = workspace.text.clone();
    let onrun = runner.start.reform(move |()| code.clone());
    // A course's page may have many exercises, so each starts Python only once it is used.
    let onready = if workspace.is_framed { Callback::noop() } else { runner.prepare.clone() };

    let remark = match workspace.is_saved {
        None => "Python",
        Some(true) => "Saved",
        Some(false) => "Not saved",
    };
    let is_loading = match runner.python {
        Loading::Unasked if !workspace.is_framed => true,
        Loading::Fetching(_) => true,
        _ => runner.tests.is_none(),
    };
    let status = match run.phase {
        _ if is_loading => "loading",
        Phase::Going => "running",
        Phase::Done if is_current => "done",
        _ => "ready",
    };
    let view = games.of(exercise.game()).unwrap_or(games.first());
    html! {
        <main
            class="workshop code"
            data-code={exercise.task().name()}
            data-status={status}
            data-score={run.score().filter(|_| is_current).map(|score| score.to_string())}
            data-gradebook={link.is_assignment().then(|| workspace.delivery())}
        >
            <div class="code-heading">
                <svg aria-hidden="true"><use href={format!("#game-{}", view.profile().family.name)} /></svg>
                <h1>{ exercise.title() }</h1>
                if link.is_assignment() {
                    <CodeAssignmentBar workspace={workspace.clone()} />
                } else {
                    { chooser.clone() }
                }
            </div>
            <TaskText exercise={exercise.clone()} />
            <div class="code-desk" onfocusin={runner.prepare.reform(drop)}>
                <Editor
                    label="Your code"
                    {remark}
                    text={&workspace.text}
                    replacements={workspace.replacements}
                    onedit={&workspace.onedit}
                    onrun={&onrun}
                    {onready}
                    faulty_line={run.faulty_line().filter(|_| is_current)}
                    visit={*visit}
                />
                <CodeNotices workspace={workspace.clone()} />
                <FileBar exercise={exercise.clone()} workspace={workspace.clone()} />
            </div>
            <Results {view} runner={runner.clone()} {is_current} {onrun} {onvisit} />
            <p class="code-links">
                <a href="manual/python.html" target="_blank" rel="noopener">
                    <Glyph icon={Icon::Book} />{ "Python exercises in the manual" }
                </a>
                if !link.is_assignment() {
                    <a href={TeachLink::to_draft(&link.to_string())}>
                        <Glyph icon={Icon::Teach} />{ "Put it in a course" }
                    </a>
                }
            </p>
        </main>
    }
}

/// Passes on the marks of each run that ends with a score.
#[hook]
fn use_reporting(link: &ExerciseLink, workspace: &Workspace, run: &Run) {
    let (game, task) = (link.exercise.game().name, link.exercise.task().name());
    let (run, ontested) = (run.clone(), workspace.ontested.clone());
    use_effect_with((run.number, run.phase), move |_| {
        if let Some(marks) = run.score().map(marks) {
            let (code, passed, tests) = (run.code.to_string(), run.passed(), run.verdicts.len());
            ontested.emit(TestedCode { game, task, code, marks, passed, tests });
        }
    });
}
