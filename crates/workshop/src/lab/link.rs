//! What the lab's address says, read once and written back at each change.

use std::collections::BTreeMap;
use std::rc::Rc;

use ninefold_core::play::Options;
use ninefold_core::sliding::textbook::Method;
use ninefold_core::{Link, Params, Refusal};
use yew::Reducible;

use super::board_spec::BoardSpec;
use super::part::LabPart;

/// The value of `algorithm` that opens [`LabPart::Dpll`].
const DPLL: &str = "dpll";

/// The literals that a student has decided on, by the number of their step.
pub type Decisions = BTreeMap<u64, i32>;

/// The parameters of the second search, each with that of the first which it stands in for.
pub const VERSUS: [(&str, &str); 4] = [
    ("versus", "algorithm"),
    ("versus-heuristic", "heuristic"),
    ("versus-weight", "weight"),
    ("versus-limit", "limit"),
];

/// How the tree of a single search is drawn.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum TreeView {
    /// As boards, round the way to the latest node.
    #[default]
    Boards,
    /// All of it, as dots.
    Whole,
}

impl TreeView {
    const NAMED: [(&str, Self); 2] = [("boards", Self::Boards), ("whole", Self::Whole)];
}

/// What the lab shows. Each part keeps its own board and step, so that a look at another loses none.
#[derive(Clone, PartialEq)]
pub struct LabLink {
    /// The part that is open.
    pub part: LabPart,
    specs: BTreeMap<&'static str, BoardSpec>,
    steps: [u64; LabPart::ALL.len()],
    /// The method that was asked for if one was, or why it can't be read.
    pub method: Result<Option<Method>, Refusal>,
    /// The search that runs beside it if one does, or why it can't be read.
    pub versus: Result<Option<Method>, Refusal>,
    pub view: TreeView,
    pub decisions: Decisions,
    /// Counts the student's decisions. Each starts a new run, even one that was made before.
    pub decided: u32,
    /// What else is wrong with the link.
    pub fault: Option<Refusal>,
    pub is_presenting: bool,
    pub is_embedded: bool,
}

pub enum LabAction {
    Open(LabPart),
    Load(BoardSpec),
    Method(Method),
    /// Changes the second search.
    Versus(Method),
    /// Sets this search beside the first, at the same step.
    SideBySide(Method),
    /// Shows the first search alone.
    View(TreeView),
    Step(u64),
    /// Makes the next step this decision.
    Decide(u64, i32),
    ForgetDecisions,
    Present(bool),
}

impl LabLink {
    /// The part is that of the link's `game`, or else that of the game whose board it has.
    pub fn read(params: &Params) -> Self {
        let has = |name| params.get(name).is_some();
        let is_presenting = matches!(params.get("present"), Some("1" | "true"));
        let is_dpll = params.get("algorithm").is_some_and(|it| it.eq_ignore_ascii_case(DPLL));
        let can_open = |part: &LabPart| {
            let imported = part.game().import(params.get("board").unwrap_or_default(), params);
            imported.and_then(|board| board.current()).is_ok()
        };
        let mut parts = LabPart::ALL.into_iter();
        let asked = match params.get("game") {
            Some(name) => parts.find(|part| part.game().name == name),
            None if is_dpll => Some(LabPart::Dpll),
            None => parts.find(can_open).or(Some(LabPart::Search)),
        };
        let part = match asked {
            // The clauses alone have no steps.
            Some(LabPart::Sat) if is_dpll || is_presenting || has("step") => LabPart::Dpll,
            part => part.unwrap_or(LabPart::Search),
        };
        let mut link = Self {
            part,
            specs: BTreeMap::new(),
            steps: Default::default(),
            method: Ok(None),
            versus: Ok(None),
            view: TreeView::default(),
            decisions: Decisions::new(),
            decided: 0,
            fault: None,
            is_presenting,
            is_embedded: Link::embeds(params),
        };
        if asked.is_none() {
            let only = "The lab has parts for the games sliding, lightup and pieces only.";
            return Self { fault: Some(Refusal::new(only)), ..link };
        }
        link.specs.insert(part.game().name, BoardSpec::read(params));
        if part == LabPart::Search && Method::NAMES.into_iter().any(has) {
            link.method = Method::from_params(params).map(Some);
        }
        if part == LabPart::Search && VERSUS.into_iter().any(|(name, _)| has(name)) {
            link.versus = read_versus(params).map(Some);
        }
        link.fault = link.read_progress(params).err();
        link
    }

    fn read_progress(&mut self, params: &Params) -> Result<(), Refusal> {
        let decision = |text: &str| {
            let (step, literal) = text.split_once('_')?;
            step.parse().ok().zip(literal.parse().ok())
        };
        let decisions =
            params.get("decide").unwrap_or_default().split_terminator('.').map(decision);
        let unread = || Refusal::new("“decide” must list steps with their literals: 9_4.15_-7.");
        self.decisions = decisions.collect::<Option<_>>().ok_or_else(unread)?;
        let step = params.number("step", 0..=u32::MAX as usize)?;
        self.steps[self.part as usize] = step.unwrap_or(0) as u64;
        self.view = params.choice("tree", &TreeView::NAMED)?.unwrap_or_default();
        Ok(())
    }

    /// The board of the part that is open.
    pub fn spec(&self) -> &BoardSpec {
        self.specs.get(self.part.game().name).unwrap_or(&BoardSpec::Example)
    }

    /// The step that the open part is at, or on its way to.
    pub fn step(&self) -> u64 {
        self.steps[self.part as usize]
    }

    /// The fragment that opens the same part on the same board, at the same step.
    pub fn fragment(&self) -> String {
        let mut params = Params::new().with("game", self.part.game().name);
        params = params.and(&self.spec().to_params());
        match (self.part, &self.method) {
            (LabPart::Search, Ok(Some(method))) => params = params.and(&method.to_params()),
            (LabPart::Dpll, _) => params.set("algorithm", DPLL),
            _ => {}
        }
        if let (LabPart::Search, Ok(Some(versus))) = (self.part, &self.versus) {
            let own = versus.to_params();
            for (name, of_first) in VERSUS {
                own.get(of_first).into_iter().for_each(|value| params.set(name, value));
            }
        } else if self.part == LabPart::Search && self.view == TreeView::Whole {
            params.set("tree", TreeView::NAMED[self.view as usize].0);
        }
        if self.part == LabPart::Dpll && !self.decisions.is_empty() {
            let all = self.decisions.iter().map(|(step, literal)| format!("{step}_{literal}"));
            params.set("decide", all.collect::<Vec<_>>().join("."));
        }
        let numbers = [
            ("embed", self.is_embedded.into()),
            ("present", self.is_presenting.into()),
            ("step", self.step()),
        ];
        for (name, number) in numbers.into_iter().filter(|(_, number)| *number > 0) {
            params.set(name, number);
        }
        format!("#/lab?{params}")
    }
}

/// The second search is as the first, except in what its own parameters say.
fn read_versus(params: &Params) -> Result<Method, Refusal> {
    let mut own = params.clone();
    for (name, of_first) in VERSUS {
        params.get(name).into_iter().for_each(|value| own.set(of_first, value));
    }
    Method::from_params(&own)
}

impl Reducible for LabLink {
    type Action = LabAction;

    fn reduce(self: Rc<Self>, action: LabAction) -> Rc<Self> {
        let mut link = Self::clone(&self);
        let (game, part) = (link.part.game(), link.part as usize);
        match action {
            LabAction::Open(part) => {
                (link.part, link.fault, link.is_presenting) = (part, None, false)
            }
            LabAction::Load(spec) => {
                link.specs.insert(game.name, spec);
                link.fault = None;
                for other in LabPart::ALL.into_iter().filter(|other| other.game() == game) {
                    link.steps[other as usize] = 0;
                }
                if game == LabPart::Dpll.game() {
                    link.decisions.clear();
                }
            }
            LabAction::Method(method) => (link.method, link.steps[part]) = (Ok(Some(method)), 0),
            LabAction::Versus(versus) => (link.versus, link.steps[part]) = (Ok(Some(versus)), 0),
            LabAction::SideBySide(versus) => link.versus = Ok(Some(versus)),
            LabAction::View(view) => (link.view, link.versus) = (view, Ok(None)),
            LabAction::Step(step) => link.steps[part] = step,
            LabAction::Decide(step, literal) => {
                link.decisions.retain(|&earlier, _| earlier < step);
                link.decisions.insert(step, literal);
                link.decided += 1;
                link.steps[part] = step;
            }
            LabAction::ForgetDecisions => {
                let first =
                    link.decisions.keys().next().map_or(u64::MAX, |step| step.saturating_sub(1));
                (link.steps[part], link.decisions) =
                    (link.steps[part].min(first), Decisions::new());
            }
            LabAction::Present(is_presenting) => link.is_presenting = is_presenting,
        }
        link.into()
    }
}

#[test]
fn a_link_finds_its_part_and_is_written_back_whole() {
    for (asked, written) in [
        ("", "game=sliding"),
        ("board=3:i&marks=X0,0", "game=lightup&board=3%3Ai&marks=X0%2C0"),
        (
            "goal=snail&algorithm=bfs&embed=true",
            "game=sliding&goal=snail&seed=lab&algorithm=bfs&heuristic=manhattan&embed=1",
        ),
        (
            "step=12&present=1&test=generated&ties=newest&order=LRUD&weight=1.50&algorithm=wastar",
            "game=sliding&algorithm=wastar&heuristic=manhattan&weight=1.5&order=lrud&ties=newest\
             &test=generated&present=1&step=12",
        ),
        ("game=lightup&step=9&decide=9_-4", "game=lightup&algorithm=dpll&decide=9_-4&step=9"),
        ("tree=whole", "game=sliding&tree=whole"),
        ("versus=bfs&step=9", "game=sliding&versus=bfs&versus-heuristic=manhattan&step=9"),
        (
            "algorithm=wastar&weight=3&versus-heuristic=misplaced",
            "game=sliding&algorithm=wastar&heuristic=manhattan&weight=3&versus=wastar\
             &versus-heuristic=misplaced&versus-weight=3",
        ),
        ("game=pieces&seed=a&rows=2", "game=pieces&rows=2&seed=a"),
        ("board=5:i1", "game=lightup&board=5%3Ai1"),
        ("game=puzzler&board=AAB", "game=sliding"),
    ] {
        assert_eq!(LabLink::read(&Params::parse(asked)).fragment(), format!("#/lab?{written}"));
    }
}
