//! Sorting for the short lists of one match or one room. The standard sort adds a kilobyte to the page's download for each use.

/// A stable sort by insertion.
pub fn sort_few<T, Key: Ord>(list: &mut [T], key: impl Fn(&T) -> Key) {
    for end in 1..list.len() {
        let mut at = end;
        while at > 0 && key(&list[at]) < key(&list[at - 1]) {
            list.swap(at, at - 1);
            at -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    #[test]
    fn it_gives_what_the_standard_sort_does_and_keeps_equals_in_order() {
        let mut dice = Dice::from_number(1);
        for length in 0..40 {
            let mut ours: Vec<_> = (0..length).map(|index| (dice.roll(6), index)).collect();
            let mut standard = ours.clone();
            sort_few(&mut ours, |it| it.0);
            standard.sort_by_key(|it| it.0);
            assert_eq!(ours, standard);
        }
    }
}
