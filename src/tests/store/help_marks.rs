//! Which later games a board's help counts for.

use super::Tab;
use crate::route;
use crate::session::Action;
use crate::store::fake::FakeStore;
use crate::store::help;

/// A tab that has just been dealt the same small board as any other from this function.
fn dealt(device: &FakeStore) -> Tab<'_> {
    let mut tab = Tab::open(device, "#/sliding?rows=2");
    deal_again(&mut tab);
    tab
}

fn deal_again(tab: &mut Tab) {
    tab.act(Action::Deal { options: None, seed: "same".into() }).unwrap();
}

fn by_link<'a>(tab: &Tab<'a>) -> Tab<'a> {
    Tab::open(tab.device, &route::to_board(tab.session.link(), &**tab.round().play.puzzle()))
}

#[test]
fn earlier_help_counts_for_a_link_to_the_board_but_not_for_a_new_deal_of_it() {
    let helps: [fn(&mut Tab); 2] = [
        |tab| help::note_for_board(tab.device, tab.round()).unwrap(),
        |tab| tab.act(Action::Assist).unwrap(),
    ];
    for get_help in helps {
        let device = FakeStore::default();
        let mut tab = dealt(&device);
        tab.slide_times(1);
        get_help(&mut tab);
        deal_again(&mut tab);
        tab.slide_times(1);
        tab.reload();
        assert!(!tab.round().play.is_assisted());
        assert!(by_link(&tab).round().play.is_assisted());
    }
}

#[test]
fn help_after_a_deal_counts_for_it_though_it_has_no_move_yet() {
    let device = FakeStore::default();
    let mut tab = dealt(&device);
    by_link(&tab).act(Action::Assist).unwrap();
    tab.reload();
    assert!(tab.round().play.is_assisted());
}
