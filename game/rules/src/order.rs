//! Sorting the few things that a room has. The standard sorts would each add a kilobyte or two to the page's download.

/// A stable sort by insertion, for short lists.
pub fn put_in_order<T, K: Ord>(list: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..list.len() {
        for at in (0..end).rev() {
            if key(&list[at]) <= key(&list[at + 1]) {
                break;
            }
            list.swap(at, at + 1);
        }
    }
}

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    let mut dice = crate::Dice::from_number(1);
    for length in 0..30 {
        let mut list: Vec<_> = (0..length).map(|index| (dice.roll(5), index)).collect();
        let mut wanted = list.clone();
        wanted.sort_by_key(|pair| pair.0);
        put_in_order(&mut list, |pair| pair.0);
        assert_eq!(list, wanted);
    }
}
