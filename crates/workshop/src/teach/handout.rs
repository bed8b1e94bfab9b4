//! What the form makes, and the addresses under which it is handed out, kept and previewed.

use ninefold_core::Params;
use ninefold_exercise::Exercise;

use super::assignment::CourseAssignment;
use super::assignment_link::AssignmentLink;
use super::form::AssignmentForm;
use super::form_error::FormError;
use super::site;

/// The longest link that all common browsers and course platforms keep whole.
const LONGEST_LINK: usize = 32_000;

#[derive(Clone, PartialEq)]
pub struct Handout {
    pub link: AssignmentLink,
    /// The same for a hosted copy, which hasn't the instructor's picture.
    hosted: AssignmentLink,
    /// Where students find Ninefold. It ends in `/`.
    pub site: String,
    /// The puzzles, unless it is an exercise. Only they go into a file.
    pub puzzles: Option<CourseAssignment>,
}

impl Handout {
    pub fn new(form: &AssignmentForm) -> Result<Self, FormError> {
        Ok(Self {
            puzzles: (!form.is_exercise).then(|| CourseAssignment::new(form)).transpose()?,
            link: form.link(true)?,
            hosted: form.link(false)?,
            site: site::folder(&form.site)?,
        })
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let AssignmentLink::Exercise(link) = &self.link { Some(&link.exercise) } else { None }
    }

    /// Whether a link to it may be cut short on its way.
    pub fn is_long(&self) -> bool {
        self.address().len() > LONGEST_LINK
    }

    /// The whole link.
    pub fn address(&self) -> String {
        format!("{}{}", self.site, self.hosted)
    }

    /// The link by which the instructor's page keeps it, with their own picture if it has one.
    pub fn saved_address(&self) -> String {
        format!("{}{}", self.site, self.link)
    }

    /// The attributes of its `<ninefold-puzzle>`. An exercise's own `game` replaces the page's name.
    pub fn attributes(&self) -> Params {
        Params::new().with("game", self.link.page()).and(&self.hosted.params()).without("embed")
    }

    /// The fragment that shows it as a student gets it. It has an id of its own, so that trying it
    /// leaves no work in the real one.
    pub fn preview(&self) -> String {
        let mut params = self.link.params().with("id", "preview");
        if self.link.asks_student() {
            params.set("student", "example");
        }
        format!("#/{}?{params}", self.link.page())
    }
}
