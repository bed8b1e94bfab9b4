//! Bests and averages, as speed-solvers count them.

/// How many results in a row an average is of.
pub const RUNS: [usize; 2] = [5, 12];

/// The average of the last `run` of `values`, without their best and their worst, if there are so
/// many. It is rounded to the nearest whole number.
pub fn of_last(values: &[i64], run: usize) -> Option<i64> {
    let values = &values[values.len().checked_sub(run)?..];
    let ends = values.iter().min()? + values.iter().max()?;
    let (sum, count) = (values.iter().sum::<i64>() - ends, run as i64 - 2);
    Some((2 * sum + count).div_euclid(2 * count))
}

pub fn best(values: &[i64], more_is_better: bool) -> Option<i64> {
    if more_is_better { values.iter().max() } else { values.iter().min() }.copied()
}

#[test]
fn an_average_leaves_out_one_best_and_one_worst_and_needs_a_whole_run() {
    assert_eq!(of_last(&[700, 10, 900, 20, 30, 41], 5), Some(30));
    assert_eq!(of_last(&[1, 1, 2, 2, 2], 5), Some(2));
    assert_eq!(of_last(&(1..=12).collect::<Vec<_>>(), 12), Some(7));
    assert_eq!(of_last(&[1, 2, 3, 4], 5), None);
}
