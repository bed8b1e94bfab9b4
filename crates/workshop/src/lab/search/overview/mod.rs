//! A whole search tree as dots on a canvas, which can be zoomed into down to the boards.

mod camera;
mod painter;
mod palette;
mod scene;
mod summary;
mod whole_tree;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use ninefold_app::browser::events::use_window_events;
use ninefold_app::browser::pointer::{REPEATS, use_gestures};
use ninefold_app::controls::{Button, ButtonStyle, Icon, Note};
use ninefold_app::games::quiz::messages::method as name_of;
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Size;
use ninefold_core::sliding::textbook::Method;
use ninefold_solve::sliding::lab::TreeNode;
use yew::prelude::*;

pub(super) use whole_tree::{Extent, WholeTree};

use super::messages;
use crate::lab::context::use_lab;
use crate::lab::widgets::{grouped, ontoggle};
use scene::{Cameras, Scene, ZOOM};

const HELP: &str = "Arrow keys move from node to node. Plus and minus zoom, Enter shows the \
                    boards, and 0 the whole tree. You can also tap, drag and pinch.";

#[derive(Clone, PartialEq, Properties)]
pub(super) struct OverviewProps {
    pub tree: PtrEq<WholeTree>,
    /// The extent of all the trees that are shown, whose scale they share.
    pub shared: Extent,
    pub size: Size,
    pub method: Method,
    /// Gives the search's node with an id.
    pub node: Callback<usize, Option<TreeNode>>,
    pub selected: Option<usize>,
    /// Whether the user chose that node, and so should hear of it.
    pub is_picked: bool,
    pub onselect: Callback<TreeNode>,
}

#[component]
pub(super) fn Overview(props: &OverviewProps) -> Html {
    let OverviewProps { tree, method, .. } = props;
    let (root, canvas, redraw) = (use_node_ref(), use_node_ref(), use_force_update());
    let cameras = use_memo((), |()| Cameras::default());
    let is_presenting = use_lab().is_presenting;
    let has_table = use_state_eq(|| false);

    let measure: Rc<dyn Fn() -> Option<Scene>> = {
        let (props, cameras, canvas) = (props.clone(), cameras.clone(), canvas.clone());
        Rc::new(move || Scene::measure(&props, &cameras, &canvas))
    };
    let input = SceneInput { measure: measure.clone(), redraw: redraw.clone() };
    use_gestures(&canvas, false, input.doing(Scene::gesture));
    use_window_events(&["resize"], input.doing(|_, _| ()));
    use_memo((), move |()| {
        let dark = window().match_media("(prefers-color-scheme: dark)").ok()??;
        Some(EventListener::new(&dark, "change", move |_| redraw.force_update()))
    });
    let (followed, parent) = (measure.clone(), root.clone());
    use_effect_with((props.selected, tree.clone()), move |_| {
        followed().iter().for_each(Scene::follow)
    });
    use_effect(move || {
        _ = measure().zip(parent.cast()).map(|(scene, parent)| scene.paint(&parent))
    });

    let camera = cameras.now.get();
    let tool = |label: &'static str, icon: Icon, disabled: bool, onclick: Callback<()>| {
        html! { <Button {label} {icon} icon_only=true kind={ButtonStyle::Small} {disabled} {onclick} /> }
    };
    let picked = props.selected.filter(|_| props.is_picked).and_then(|id| props.node.emit(id));
    let name = name_of(method);
    html! {
        <div ref={root} class="overview">
            <div class="overview-frame">
                <div
                    role="application"
                    aria-label={format!("The whole tree of {name}")}
                    aria-description={HELP}
                    tabindex="0"
                    onkeydown={input.doing(Scene::key)}
                >
                    <canvas
                        ref={canvas}
                        class={classes!((!camera.is_whole()).then_some("zoomed"))}
                        role="img"
                        aria-label={summary::description(tree, method)}
                        onclick={input.doing(Scene::click)}
                        onwheel={input.doing(Scene::wheel)}
                    />
                </div>
                <div class={classes!("overview-tools", REPEATS)}>
                    { tool("Zoom in", Icon::Plus, camera.is_close_up(), input.doing(|it, ()| it.zoom(ZOOM))) }
                    { tool("Zoom out", Icon::Minus, camera.is_whole(), input.doing(|it, ()| it.zoom(1.0 / ZOOM))) }
                    { match camera.is_whole() {
                        true => tool("Show the boards", Icon::Eye, false, input.doing(|it, ()| it.close_up())),
                        false => tool("Show the whole tree", Icon::Undo, false, input.doing(|it, ()| it.fit())),
                    } }
                </div>
                <p class="sr-only" aria-live="polite">{ picked.map(|node| messages::node(&node, method)) }</p>
            </div>
            { summary::legend(tree, method) }
            if tree.dots.len() < tree.remembered {
                <Note text={format!("These are the first {} of its {} nodes.", grouped(tree.dots.len() as u64), grouped(tree.remembered as u64))} />
            }
            if !is_presenting {
                <details open={*has_table} ontoggle={ontoggle(Callback::from({
                    let has_table = has_table.setter();
                    move |is_open| has_table.set(is_open)
                }))}>
                    <summary>{ "Keys, and the tree as a table" }</summary>
                    <Note text={HELP} />
                    if *has_table { { summary::by_depth(tree, method, &format!("Nodes by depth: {name}")) } }
                </details>
            }
        </div>
    }
}

/// Makes the callbacks that act on the scene.
struct SceneInput {
    measure: Rc<dyn Fn() -> Option<Scene>>,
    redraw: UseForceUpdateHandle,
}

impl SceneInput {
    fn doing<T: 'static>(&self, action: fn(&Scene, T)) -> Callback<T> {
        let (measure, redraw) = (self.measure.clone(), self.redraw.clone());
        Callback::from(move |input| {
            if let Some(scene) = measure() {
                action(&scene, input);
                redraw.force_update();
            }
        })
    }
}
