//! What a worksheet's address says.

use std::ops::RangeInclusive;

use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_core::play::{Options, Play, typed};
use ninefold_core::quiz::{GAME, Question, Quiz};
use ninefold_core::{Link, Params, Refusal};

/// One question in several versions.
#[derive(Clone, PartialEq)]
pub struct WorksheetLink {
    pub question: Question,
    pub seed: String,
    pub versions: usize,
}

impl WorksheetLink {
    /// How many versions there may be: one for each letter.
    pub const VERSIONS: RangeInclusive<usize> = 1..=26;

    /// A worksheet with a seed of its own. Whoever knows that can see the answer key, so it never
    /// comes from a link that students get.
    pub fn new(question: Question) -> Self {
        Self { question, seed: fresh_seed()[..8].into(), versions: 4 }
    }

    pub fn read(params: &Params) -> Result<Self, Refusal> {
        let usual = Self::new(Question::from_params(params)?);
        Ok(Self {
            seed: params.get("seed").map_or(usual.seed, String::from),
            versions: params.number("versions", Self::VERSIONS)?.unwrap_or(usual.versions),
            ..usual
        })
    }

    pub fn fragment(&self) -> String {
        let params = self.question.to_params().with("seed", &self.seed);
        format!("#/worksheet?{}", params.with("versions", self.versions))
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
            let dealt = ninefold_solve::deal(&GAME, &link.options(), &seed)?;
            let asked = typed::<Quiz>(&*dealt)?.clone();
            let mut finished = asked.clone();
            while let Some(answer) = finished.key() {
                finished.make(answer)?;
            }
            Ok(WorksheetVersion { letter, asked, finished })
        };
        ('A'..='Z').take(self.versions).map(version).collect()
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
