//! What a worksheet's address says.

use std::ops::RangeInclusive;

use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_core::play::{Options, Play};
use ninefold_core::quiz::{GAME, Question, Quiz};
use ninefold_core::{Link, Params, Refusal};
use ninefold_language::Words;

/// What a worksheet's link has beside a question's options.
const NAMES: [&str; 5] = ["board", "seed", "versions", "key", "embed"];

/// One question in several versions.
#[derive(Clone, PartialEq)]
pub struct WorksheetLink {
    pub question: Question,
    /// The instructor's own boards. With them there is one version, and the seed deals nothing.
    pub board: Option<String>,
    pub seed: String,
    pub versions: usize,
    pub has_key: bool,
    pub is_embedded: bool,
    /// The names in the address that mean nothing to a worksheet.
    pub unused: Vec<String>,
}

impl WorksheetLink {
    /// How many versions there may be: one for each letter.
    pub const VERSIONS: RangeInclusive<usize> = 1..=26;

    /// A worksheet with a seed of its own. Whoever knows that can see the answer key, so it never
    /// comes from a link that students get.
    pub fn new(question: Question) -> Self {
        Self {
            question,
            board: None,
            seed: fresh_seed()[..8].into(),
            versions: 4,
            has_key: true,
            is_embedded: false,
            unused: Vec::new(),
        }
    }

    pub fn read(params: &Params) -> Result<Self, Refusal> {
        let usual = Self::new(Question::from_params(params)?);
        let is_unused = |name: &&str| !NAMES.contains(name) && !GAME.options.contains(name);
        Ok(Self {
            board: params.get("board").map(String::from),
            seed: params.get("seed").map_or(usual.seed, String::from),
            versions: params.number("versions", Self::VERSIONS)?.unwrap_or(usual.versions),
            has_key: params.number("key", 0..=1)? != Some(0),
            is_embedded: Link::embeds(params),
            unused: params
                .iter()
                .map(|(name, _)| name)
                .filter(is_unused)
                .map(String::from)
                .collect(),
            ..usual
        })
    }

    pub fn fragment(&self) -> String {
        let params = self.question.to_params();
        let mut params = match &self.board {
            Some(board) => params.with("board", board),
            None => params.with("seed", &self.seed).with("versions", self.versions),
        };
        if !self.has_key {
            params.set("key", 0);
        }
        if self.is_embedded {
            params.set("embed", 1);
        }
        format!("#/worksheet?{params}")
    }

    /// Each version's letter, with its question as it is asked and as it is finished. Version A is
    /// what the seed deals to the student `A`.
    pub fn deal(&self) -> Result<Vec<WorksheetVersion>, Refusal> {
        // A key can give only one answer, so ties are always broken.
        let mut question = self.question.clone();
        question.method.ties = Some(question.method.tie_break());
        let version = |letter: char| {
            let link = Link::new(&GAME, question.to_params().with("seed", &self.seed))?;
            let seed = link.for_student(&letter.to_string()).seed().unwrap_or_default();
            let asked = match &self.board {
                Some(board) => GAME.import(board, &link.options())?.start.of::<Quiz>().clone(),
                None => ninefold_solve::deal(&GAME, &link.options(), &seed)
                    .map_err(|it| it.refusal())?
                    .of::<Quiz>()
                    .clone(),
            };
            let mut finished = asked.clone();
            while let Some(answer) = finished.key() {
                finished.make(answer)?;
            }
            Ok(WorksheetVersion { letter, asked, finished })
        };
        let versions = if self.board.is_some() { 1 } else { self.versions };
        ('A'..='Z').take(versions).map(version).collect()
    }
}

pub struct WorksheetVersion {
    pub letter: char,
    pub asked: Quiz,
    pub finished: Quiz,
}

#[test]
fn no_two_worksheets_get_the_same_seed_unless_it_is_given() {
    let seed = |query| WorksheetLink::read(&Params::parse(query)).unwrap().seed;
    assert_ne!(seed("quiz=next"), seed("quiz=next"));
    assert_eq!(seed("quiz=next&seed=w3"), "w3");
}

#[test]
fn versions_differ_and_each_has_a_whole_key() {
    for query in ["quiz=next&algorithm=idastar&steps=9&versions=26", "quiz=heuristic&boards=9"] {
        let link = WorksheetLink::read(&Params::parse(query).with("seed", 1)).unwrap();
        let versions = link.deal().unwrap();
        let boards = versions.iter().map(|version| version.asked.to_string());
        assert_eq!(boards.collect::<std::collections::BTreeSet<_>>().len(), link.versions);
        assert!(versions.iter().all(|it| it.finished.first_tries() == 9));
    }
}

#[test]
fn an_own_board_is_the_one_version_and_the_address_keeps_every_choice() {
    let link = WorksheetLink::read(&Params::parse("board=845312760&key=0&rows=4")).unwrap();
    let versions = link.deal().unwrap();
    assert_eq!(
        Vec::from_iter(versions.iter().map(|it| it.asked.to_string())),
        ["8 4 5/3 1 2/7 6 0"]
    );
    assert!(link.fragment().ends_with("&board=845312760&key=0"), "{}", link.fragment());
    assert_eq!(link.unused, ["rows"]);
}
