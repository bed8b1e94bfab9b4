//! From a fragment to what it asks for.

use ninefold_app::view::Games;
use ninefold_core::{Link, Refusal};

use crate::lab::LabLink;
use crate::teach::TeachLink;
use crate::worksheet::WorksheetLink;

/// What a fragment asks for.
pub enum WorkshopRoute {
    Lab(LabLink),
    Teach(TeachLink),
    Worksheet(Result<WorksheetLink, Refusal>),
    /// A page of the players' binary.
    Elsewhere,
}

/// A route, and how it is shown.
pub struct Address {
    pub route: WorkshopRoute,
    /// Whether the site's navigation is left out.
    pub is_embedded: bool,
}

impl Address {
    pub fn parse(fragment: &str, games: Games) -> Self {
        let (name, params) = Link::split(fragment);
        let route = match name {
            "lab" if !Link::is_question(fragment) => WorkshopRoute::Lab(LabLink::read(&params)),
            "worksheet" => WorkshopRoute::Worksheet(WorksheetLink::read(&params)),
            "teach" => WorkshopRoute::Teach(TeachLink::read(&params, games)),
            _ => WorkshopRoute::Elsewhere,
        };
        Self { route, is_embedded: Link::embeds(&params) }
    }
}
