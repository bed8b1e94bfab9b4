use std::rc::Rc;

use ninefold_core::Refusal;
use ninefold_language::t;
use web_sys::Element;
use yew::prelude::*;

use super::item::Item;
use crate::browser::{clock, dom};
use crate::controls::text::with_english_marked;
use crate::controls::{Button, ButtonStyle, CopyBox, Icon};
use crate::ptr_eq::PtrEq;

/// What became of an item: what takes its place if it was deleted, or what went wrong.
pub type ItemChange = (Rc<Item>, Result<Option<Item>, Refusal>);

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub item: PtrEq<Item>,
    pub onchange: Callback<ItemChange>,
    /// Asks for the id that an item is hidden for.
    pub onask: Callback<String>,
}

/// One item, with its buttons. Once it is deleted, Undo lies away from where Delete was.
#[component]
pub fn Card(CardProps { item, onchange, onask }: &CardProps) -> Html {
    let node = use_node_ref();
    let was_pressed = use_mut_ref(|| false);
    // The button that was pressed is gone, so the focus goes to the one that takes it back.
    let (card, pressed) = (node.clone(), was_pressed.clone());
    use_effect_with(item.deleted.is_some(), move |_| {
        let first = card.cast::<Element>().and_then(|card| dom::find_in(&card, "button:enabled"));
        if let Some(first) = first.filter(|_| pressed.take()) {
            let _ = first.focus();
        }
    });
    let doing = |deed: fn(&Item) -> Result<Option<Item>, Refusal>| {
        let (item, was_pressed) = (item.0.clone(), was_pressed.clone());
        onchange.reform(move |()| {
            was_pressed.replace(true);
            (item.clone(), deed(&item))
        })
    };

    let open = match item.hidden_for.clone() {
        Some(id) => onask.reform(move |()| id.clone()),
        None => doing(|item| item.open().map(|()| None)),
    };
    let is_deleted = item.deleted.is_some();
    let snapshot = item.snapshot.as_ref().filter(|_| !is_deleted);
    let date = item.date.map_or(t!("my-games-undated-save").into(), clock::written);
    html! {
        <li ref={node} class={if is_deleted { "saved deleted" } else { "saved" }}>
            <button
                type="button"
                class="entry"
                disabled={is_deleted}
                data-saved={snapshot.map(|snapshot| snapshot.game)}
                data-board={snapshot.map(|snapshot| snapshot.board.clone())}
                data-moves={snapshot.map(|snapshot| snapshot.moves.to_string())}
                onclick={open.reform(drop)}
            >
                <span class="thumbnail" dir="ltr" aria-hidden="true">{ item.thumbnail.clone() }</span>
                <span class="facts">
                    <b dir="auto">{ with_english_marked(&item.title) }</b>
                    for fact in &item.facts {
                        <span>{ fact }</span>
                    }
                    if item.date.is_some() || item.snapshot.is_some() { <small>{ date }</small> }
                </span>
            </button>
            if is_deleted {
                <div class="gone">
                    <Button
                        label={t!("label-undo")}
                        icon={Icon::Undo}
                        kind={ButtonStyle::Small}
                        onclick={doing(|item| item.bring_back().map(|()| None))}
                    />
                    <p role="status">{ with_english_marked(&t!("my-games-deleted", title = item.title)) }</p>
                </div>
            } else {
                <Button
                    label={t!("my-games-delete", title = item.title)}
                    icon={Icon::Trash}
                    icon_only=true
                    onclick={doing(|item| Ok(item.delete()))}
                />
            }
            if let Some(record) = &item.record {
                <CopyBox label={t!("set-record")} text={record.clone()} />
            }
        </li>
    }
}
