//! One of the searches that are shown, with all that is needed to draw it.

use std::rc::Rc;

use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Size;
use ninefold_core::sliding::textbook::Method;
use ninefold_solve::sliding::lab::{TextbookSearch, TreeNode};
use yew::prelude::*;

use super::layout::{self, PlacedNode};
use super::lockstep::Lockstep;
use super::node_diagram::NodeDiagram;
use super::overview::{Extent, Overview, WholeTree};
use super::problem::SearchProblem;
use crate::lab::context::LabHandle;
use crate::lab::playback::PlaybackHandle;

pub(super) struct SearchView<'a> {
    pub lab: &'a LabHandle,
    pub problem: &'a Rc<SearchProblem>,
    pub playback: &'a PlaybackHandle<Lockstep>,
    /// Which of the playback's searches it is.
    pub side: usize,
    pub search: &'a TextbookSearch,
    /// The whole tree of each search, if those are shown.
    pub trees: &'a [PtrEq<WholeTree>],
    /// The node of this search that the user chose.
    pub picked: Option<TreeNode>,
    pub onselect: Callback<TreeNode>,
}

impl SearchView<'_> {
    pub fn method(&self) -> Method {
        self.search.method()
    }

    pub fn size(&self) -> Size {
        self.problem.puzzle.board().size()
    }

    pub fn selected(&self) -> Option<TreeNode> {
        self.picked.clone().or_else(|| layout::latest(self.search))
    }

    /// A callback that reads the search as it stands when it is called.
    pub fn reading<T, R>(
        &self,
        read: impl Fn(&TextbookSearch, T) -> R + 'static,
    ) -> Callback<T, R> {
        let (playback, side) = (self.playback.clone(), self.side);
        Callback::from(move |input| read(&playback.algorithm().0[side], input))
    }

    /// Some of its nodes as boards.
    pub fn diagram(&self, label: &'static str, placed: Vec<PlacedNode>) -> Html {
        let (size, method, selected) =
            (self.size(), self.method(), self.selected().map(|it| it.id));
        html! { <NodeDiagram {label} {placed} {size} {method} {selected} onselect={&self.onselect} /> }
    }

    /// Its whole tree as dots, if that is shown.
    pub fn overview(&self) -> Option<Html> {
        let tree = self.trees.get(self.side)?.clone();
        Some(html! {
            <Overview
                {tree}
                shared={self.trees.iter().map(|tree| tree.extent).fold(Extent::default(), Extent::union)}
                size={self.size()}
                method={self.method()}
                node={self.reading(TextbookSearch::node)}
                selected={self.selected().map(|node| node.id)}
                is_picked={self.picked.is_some()}
                onselect={&self.onselect}
            />
        })
    }
}
