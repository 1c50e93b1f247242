//! The two ways of making something smaller that every family needs.

/// `items` with a run removed: halves first, single items last.
pub fn cuts<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let widths =
        std::iter::successors(Some(items.len().div_ceil(2).max(1)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| {
        (0..items.len())
            .step_by(width)
            .map(move |start| [&items[..start], &items[items.len().min(start + width)..]].concat())
    })
}

/// Values below `value`, from `floor` up: each of the first few, then halving the gap that is left.
pub fn lower(value: i32, floor: i32) -> impl Iterator<Item = i32> + Clone {
    let next = move |&last: &i32| Some(if last < floor + 3 { last + 1 } else { last + (value - last + 1) / 2 });
    std::iter::successors(Some(floor), next).take_while(move |&next| next < value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_biggest_cuts_come_first() {
        assert_eq!(cuts(&[1, 2, 3]).collect::<Vec<_>>(), [vec![3], vec![1, 2], vec![2, 3], vec![1, 3], vec![1, 2]]);
        assert_eq!(lower(20, 1).collect::<Vec<_>>(), [1, 2, 3, 4, 12, 16, 18, 19]);
        assert_eq!(lower(1, 1).count(), 0);
    }
}
