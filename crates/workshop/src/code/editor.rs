//! The code editor. `static/scripts/editor.js` draws it, and a plain box stands in without that.

use js_sys::{Function, Object, Reflect};
use ninefold_app::browser::events::{self, use_latest};
use ninefold_app::controls::{Button, ButtonStyle, Icon};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::python;

const KEYS: &str = "Tab indents. To leave the editor, press Escape and then Tab.";

/// The editor's commands that a phone's keyboard has no key for, each with its label and its icon.
const TOOLS: [(&str, &str, Icon); 4] = [
    ("outdent", "Indent less", Icon::Outdent),
    ("indent", "Indent more", Icon::Indent),
    ("undo", "Undo", Icon::Undo),
    ("redo", "Redo", Icon::Redo),
];

#[wasm_bindgen]
extern "C" {
    type EditorModule;

    #[wasm_bindgen(method, js_name = createEditor)]
    fn create(
        this: &EditorModule,
        parent: &HtmlElement,
        content: &Object,
        on_edit: &Function,
        on_run: &Function,
    ) -> View;

    #[derive(Clone, PartialEq)]
    type View;

    #[wasm_bindgen(method)]
    fn replace(this: &View, text: &str);

    #[wasm_bindgen(method, js_name = markLine)]
    fn mark_line(this: &View, line: Option<usize>);

    #[wasm_bindgen(method, js_name = goToLine)]
    fn go_to_line(this: &View, line: usize);

    #[wasm_bindgen(method)]
    fn command(this: &View, name: &str);

    #[wasm_bindgen(method)]
    fn destroy(this: &View);
}

/// A request to put the cursor on a line. Its `number` tells it from the one before.
#[derive(Clone, Copy, PartialEq)]
pub struct LineVisit {
    pub line: usize,
    pub number: u32,
}

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    /// Its heading and its accessible name.
    pub label: AttrValue,
    /// A word or two after the heading.
    #[prop_or_default]
    pub remark: AttrValue,
    pub text: AttrValue,
    /// The editor takes `text` whenever this changes. In between it goes by what is typed.
    pub replacements: u32,
    /// Hears the whole text after each change.
    pub onedit: Callback<String>,
    /// Hears Ctrl+Enter.
    #[prop_or_default]
    pub onrun: Callback<()>,
    /// Called once it can be typed in.
    #[prop_or_default]
    pub onready: Callback<()>,
    /// The line to mark, from 1.
    #[prop_or_default]
    pub faulty_line: Option<usize>,
    #[prop_or_default]
    pub visit: Option<LineVisit>,
}

#[component]
pub fn Editor(props: &EditorProps) -> Html {
    let EditorProps { label, text, replacements, onedit, faulty_line, visit, .. } = props;
    let module = use_state_eq(|| None::<Result<JsValue, String>>);
    let (setter, onready) = (module.setter(), use_latest(props.onready.clone()));
    use_effect_with((), move |()| {
        spawn_local(async move {
            setter.set(Some(python::editor_module().await.map_err(|why| why.to_string())));
            onready.emit(());
        });
    });
    let node = use_node_ref();
    let view = use_view(&node, (*module).clone().and_then(Result::ok), props);
    let shown = text.clone();
    use_effect_with((view.clone(), *replacements), move |(view, _)| {
        view.iter().for_each(|view| view.replace(&shown));
    });
    use_effect_with((view.clone(), *faulty_line, *replacements), |(view, line, _)| {
        view.iter().for_each(|view| view.mark_line(*line));
    });
    let visited = view.clone();
    use_effect_with(*visit, move |visit| {
        visited.zip(*visit).inspect(|(view, visit)| view.go_to_line(visit.line));
    });

    let tools = TOOLS.map(|(name, label, icon)| {
        let view = view.clone();
        let onclick = move |()| view.iter().for_each(|view| view.command(name));
        html! { <Button {label} {icon} icon_only=true kind={ButtonStyle::Small} {onclick} /> }
    });
    html! {
        <div class="code-editor">
            <div class="code-editor-bar">
                <h2>{ label }</h2>
                <span class="remark">{ &props.remark }</span>
                if view.is_some() {
                    // The focus stays in the editor, so that a phone's keyboard stays open.
                    <div class="row" onmousedown={|press: MouseEvent| press.prevent_default()}>
                        { for tools }
                    </div>
                }
            </div>
            if let Some(Err(why)) = &*module {
                <textarea
                    class="code-text"
                    aria-label={label}
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    autocorrect="off"
                    value={text}
                    oninput={onedit.reform(|event: InputEvent| events::value(&event))}
                />
                <p class="note">{ "The editor is missing, so this is a plain box. " }{ why }</p>
            } else {
                // The editor is in this element's shadow root, which hides the child.
                <div ref={node} class="code-text"><p class="note">{ "Loading the editor…" }</p></div>
                <p class="note keys">{ KEYS }</p>
            }
        </div>
    }
}

/// The editor that `module` draws in `node`, once there is a module.
#[hook]
fn use_view(node: &NodeRef, module: Option<JsValue>, props: &EditorProps) -> Option<View> {
    let view = use_state_eq(|| None);
    let (onedit, onrun) = (use_latest(props.onedit.clone()), use_latest(props.onrun.clone()));
    let (node, setter) = (node.clone(), view.setter());
    let content =
        [("text", props.text.clone()), ("label", props.label.clone()), ("help", KEYS.into())];
    use_effect_with(module, move |module| {
        let on_edit = Closure::<dyn Fn(String)>::new(move |text| onedit.emit(text));
        let on_run = Closure::<dyn Fn()>::new(move || onrun.emit(()));
        let view = module.as_ref().zip(node.cast()).map(|(module, parent)| {
            let fields = Object::new();
            for (name, value) in content {
                let _ = Reflect::set(&fields, &name.into(), &value.as_str().into());
            }
            let (on_edit, on_run) =
                (on_edit.as_ref().unchecked_ref(), on_run.as_ref().unchecked_ref());
            module.unchecked_ref::<EditorModule>().create(&parent, &fields, on_edit, on_run)
        });
        setter.set(view.clone());
        move || {
            view.inspect(View::destroy);
            drop((on_edit, on_run));
        }
    });
    (*view).clone()
}
