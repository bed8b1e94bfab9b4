use ninefold_core::{Link, ProblemSet, Record, Status};
use ninefold_language::{Words, link_title, puzzle_title, sentences, t};
use yew::prelude::*;

use crate::browser::dom::{self, use_title};
use crate::controls::{Glyph, Icon};
use crate::format::figure;
use crate::gradebook::{Delivery, GradebookStatus, LaunchMode, ScoreSheet};
use crate::puzzle::assignment_bar;
use crate::session::AnyOptions;
use crate::view::Games;

/// How far the student has come on one puzzle.
#[derive(Clone, PartialEq)]
pub struct PuzzleProgress {
    pub marks: Option<usize>,
    record: Option<String>,
}

impl PuzzleProgress {
    pub fn of(sheet: &ScoreSheet, at: usize) -> Self {
        Self { marks: sheet.work(at).marks, record: sheet.record(at) }
    }

    pub fn is_won(&self) -> bool {
        let wins = |Record { mut start, moves, .. }| {
            start.play_all(&moves).is_ok() && start.status() == Status::Won
        };
        self.record.as_deref().and_then(|record| Record::parse(record).ok()).is_some_and(wins)
    }
}

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub games: Games,
    pub set: ProblemSet,
    pub progress: Vec<PuzzleProgress>,
    pub gradebook: GradebookStatus,
    pub correct_id: Option<Callback<()>>,
    /// What the student should read first.
    pub notices: Html,
    /// What comes after the puzzles.
    pub hand_in: Html,
    pub onopen: Callback<Option<usize>>,
}

/// The set's puzzles with what is done, the marks so far, and the record to hand in.
#[component]
pub fn List(props: &ListProps) -> Html {
    let ListProps { set, progress, gradebook, correct_id, .. } = props;
    let title = set.params().get("title").unwrap_or(t!("set-title"));
    use_title(title);
    use_effect_with((), |()| dom::focus(".set h1"));

    let marks: Vec<Option<usize>> = progress.iter().map(|it| it.marks).collect();
    let (done, all) = (marks.iter().flatten().count(), set.points().iter().sum::<usize>());
    let named = gradebook.handshake.as_ref().map(|handshake| handshake.student.as_str());
    let id = set.puzzles().iter().find_map(Link::student).or(named).filter(|id| !id.is_empty());
    let percent = set.percent(&marks);
    let class = classes!("total", gradebook.delivery.is_failing().then_some("failed"));
    html! {
        <main class="set" data-gradebook={assignment_bar::word(gradebook.delivery)}>
            <h1 tabindex="-1" dir="auto">{ title }</h1>
            if let Some(note) = set.params().get("note") { <p class="instructions" dir="auto">{ note }</p> }
            { props.notices.clone() }
            <section {class} aria-label={t!("set-total")}>
                <p class="marks">
                    { sentences([&t!("set-marks", marks = percent), fate(gradebook, done)]) }
                </p>
                <progress aria-label={t!("set-marks-bar")} max="100" value={percent.to_string()} />
                <p>
                    { assignment_bar::id(id, correct_id.clone()) }
                    { t!("set-done-of", done, puzzles = marks.len()) }{ " · " }
                    { out_of(set.share(&marks), all) }
                </p>
            </section>
            if let Some(problem) = assignment_bar::failure(gradebook) {
                <p class="alert" role="alert">{ problem }</p>
            }
            <ol>for at in 0..marks.len() { <li>{ entry(props, at) }</li> }</ol>
            { props.hand_in.clone() }
        </main>
    }
}

fn fate(gradebook: &GradebookStatus, done: usize) -> &'static str {
    match gradebook.delivery {
        Delivery::Nowhere if gradebook.mode != LaunchMode::Normal => {
            assignment_bar::read_only(gradebook.mode).unwrap_or_default()
        }
        Delivery::Failed if done == 0 => t!("set-unreachable"),
        _ if done == 0 => "",
        delivery => assignment_bar::fate(delivery),
    }
}

/// `share` of so many `points`, in words.
fn out_of(share: f64, points: usize) -> String {
    t!("set-points-of", earned = figure(share * points as f64), points)
}

fn entry(ListProps { games, set, progress, onopen, .. }: &ListProps, at: usize) -> Html {
    let (link, progress, points) = (&set.puzzles()[at], &progress[at], set.points()[at]);
    let (game, view) = (link.game(), games.of(link.game()).unwrap_or(games.first()));
    let kind = match link.get("board") {
        Some(_) => String::new(),
        None => view.describe(&AnyOptions::from(link.options())),
    };
    let title = link_title(link);
    let usual = || game.tiles_in_title(link.params()).map_or_else(|| game.words(), puzzle_title);
    let kind = match link.settings().title {
        Some(_) => t!("set-kind", game = usual(), options = kind),
        None => kind,
    };
    let worth = t!("set-points", points);
    let (state, worth) = match progress.marks {
        Some(marks) => (t!("set-done"), out_of(marks as f64 / 100.0, points)),
        None if progress.is_won() => (t!("set-unmarked"), worth),
        None if progress.record.is_some() => (t!("set-begun"), worth),
        None => (t!("set-to-do"), worth),
    };
    let class = classes!("task", progress.marks.map(|_| "done"));
    html! {
        <button type="button" {class} onclick={onopen.reform(move |_| Some(at))}>
            <svg aria-hidden="true"><use href={format!("#game-{}", view.profile().family.name)} /></svg>
            <span><b>{ t!("set-entry", number = at + 1, title) }</b>{ " " }<small>{ kind }</small></span>
            { " " }
            <span class="state">
                <b>if progress.marks.is_some() { <Glyph icon={Icon::Check} /> }{ state }</b>
                { " " }<small>{ worth }</small>
            </span>
        </button>
    }
}

#[test]
fn points_have_only_the_places_that_they_need() {
    assert_eq!(
        [1.0, 0.5, 0.75].map(|share| out_of(share, 3)),
        ["3 of 3 points", "1.5 of 3 points", "2.25 of 3 points"]
    );
}
