//! Small sums over lists of numbers.

/// The mean, which is not a number if there are no values.
pub(super) fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// The middle value, or the greater of the middle two. It is 0 if there are none.
pub(super) fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f64::total_cmp).1 }
}

/// The greatest value, or minus infinity if there are none.
pub(super) fn greatest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::NEG_INFINITY, f64::max)
}

/// The first item of the least cost.
pub(super) fn cheapest<Item>(
    items: impl IntoIterator<Item = Item>,
    mut cost: impl FnMut(&Item) -> f64,
) -> Option<Item> {
    let costed = items.into_iter().map(|item| (cost(&item), item));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// The items in order of their cost. Those of equal cost keep their order.
pub(super) fn cheapest_first<Item>(
    items: impl IntoIterator<Item = Item>,
    mut cost: impl FnMut(&Item) -> f64,
) -> Vec<Item> {
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    let costs: Vec<f64> = items.iter().flatten().map(&mut cost).collect();
    rising(&costs).into_iter().filter_map(|index| items[index].take()).collect()
}

/// The indices of `values`, from that of the least. Every sort goes through here, and so its code
/// is in the wasm once.
pub(super) fn rising(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    order
}
