/// The positions at which the open trials began, from the outermost in.
pub struct Trials<'a, G>(pub(super) Vec<&'a G>);

impl<G> Trials<'_, G> {
    /// The trial in which something came to be as it is, counted from 1, or else 0. `differs` says
    /// whether it was otherwise in an earlier position.
    pub fn level(&self, differs: impl Fn(&G) -> bool) -> usize {
        self.0.iter().rposition(|start| differs(start)).map_or(0, |index| index + 1)
    }
}

#[test]
fn a_change_belongs_to_the_innermost_trial_that_began_without_it() {
    let trials = Trials(vec![&"", &"a", &"ab"]);
    assert_eq!(['a', 'b', 'c'].map(|new| trials.level(|start| !start.contains(new))), [1, 2, 3]);
    assert_eq!(trials.level(|_| false), 0);
}
