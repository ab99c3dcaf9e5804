//! The tables, against published counts and a search that knows nothing of layouts and ranks.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    num::NonZero,
    sync::Arc,
};

use super::{Cells, Group, Index, PatternBuilder, PatternTable, partitions};
use crate::{
    puzzle::{Move, Size},
    solver::threads::Threads,
};

fn builder(size: Size, homes: Cells, blank_home: usize) -> PatternBuilder {
    let group = Group { size, homes, blank_home };
    PatternBuilder::new(group, Arc::new(Index::new(group).unwrap())).unwrap()
}

fn threads(count: usize) -> Threads {
    Threads::new(NonZero::new(count).unwrap())
}

fn finish(mut builder: PatternBuilder, work: u64, count: usize) -> PatternTable {
    while builder.advance(work, &threads(count)) {}
    builder.finish()
}

/// The fewest moves of the tiles in `counted` that solve each board, given by its tiles' homes.
fn costs(size: Size, counted: Cells, blank_home: usize) -> HashMap<Vec<u8>, usize> {
    let mut costs = HashMap::new();
    let mut queue = VecDeque::from([((0..size.cells() as u8).collect::<Vec<_>>(), blank_home, 0)]);
    while let Some((homes, blank, cost)) = queue.pop_front() {
        if costs.contains_key(&homes) {
            continue;
        }
        for next in Move::ALL.into_iter().filter_map(|step| size.neighbour(blank, step)) {
            let mut after = homes.clone();
            after.swap(blank, next);
            if counted >> homes[next] & 1 == 1 {
                queue.push_back((after, next, cost + 1));
            } else {
                queue.push_front((after, next, cost));
            }
        }
        costs.insert(homes, cost);
    }
    costs
}

/// The counts are those of OEIS A090034 and A090035.
#[test]
fn whole_tables_have_the_published_number_of_boards_at_each_depth() {
    let three_by_two =
        [1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1];
    let four_by_two = [
        1, 2, 3, 6, 10, 14, 19, 28, 42, 61, 85, 119, 161, 215, 293, 396, 506, 632, 788, 985, 1194,
        1414, 1664, 1884, 1999, 1958, 1770, 1463, 1076, 667, 361, 190, 88, 39, 19, 7, 1,
    ];
    let cases: [(usize, usize, &[usize]); 4] =
        [(3, 2, &three_by_two), (2, 3, &three_by_two), (4, 2, &four_by_two), (2, 4, &four_by_two)];
    for (width, height, published) in cases {
        let last = width * height - 1;
        let mut builder = builder(Size::of(width, height), (1 << last) - 1, last);
        let counts = std::iter::from_fn(|| {
            let before = builder.reached();
            builder.advance(1 << 30, &threads(1)).then(|| builder.reached() - before)
        });
        assert_eq!(counts.collect::<Vec<_>>(), published[1..]);
    }
}

#[test]
fn pattern_distances_add_up_to_no_more_than_the_true_distance() {
    for (size, blank_home, groups) in [
        (Size::of(3, 3), 0, [0b0_0011_0110, 0b1_1100_1000]),
        (Size::of(3, 3), 4, [0b0_0010_1111, 0b1_1100_0000]),
        (Size::of(2, 4), 2, [0b0000_1011, 0b1111_0000]),
    ] {
        let tables = groups.map(|homes| finish(builder(size, homes, blank_home), 1000, 1));
        let own_costs = groups.map(|homes| costs(size, homes, blank_home));
        let mut exact = 0;
        for (homes, distance) in costs(size, Cells::MAX, blank_home) {
            let blank = homes.iter().position(|&home| usize::from(home) == blank_home).unwrap();
            let parts = tables.each_ref().map(|table| table.locate(&homes, blank).1);
            assert!(parts[0] <= own_costs[0][&homes] && parts[1] <= own_costs[1][&homes]);
            assert!(parts[0] + parts[1] <= distance, "{homes:?}");
            exact += usize::from(parts[0] + parts[1] == distance);
        }
        assert!(exact > 1000, "a bound that is seldom met would pass too");
    }
}

#[test]
fn a_table_is_the_same_on_any_number_of_threads_and_in_any_slices() {
    let table = |work, count| finish(builder(Size::of(5, 5), 0b11_0001_1000, 0), work, count).words;
    assert!(table(1 << 30, 1) == table(300, 3));
}

#[test]
fn every_partition_has_each_tile_once_and_no_group_too_large() {
    for (width, height) in (2..=12).flat_map(|width| (2..=12).map(move |height| (width, height))) {
        let size = Size::of(width, height);
        for blank_home in (0..size.cells()).filter(|_| (10..=25).contains(&size.cells())) {
            for tiles in 5..=7 {
                for parts in partitions(size, blank_home, tiles) {
                    assert!(parts.iter().all(|part| part.group.tiles() <= tiles));
                    for cell in 0..size.cells() {
                        let owners = parts
                            .iter()
                            .filter(|part| part.group.homes >> part.frame.cell(cell) & 1 == 1);
                        assert_eq!(owners.count(), usize::from(cell != blank_home), "{size}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_layouts_of_the_largest_groups_have_distinct_numbers() {
    for size in [Size::of(2, 12), Size::of(3, 8), Size::of(4, 6), Size::of(5, 5)] {
        let layouts = Index::new(Group { size, homes: 127, blank_home: 7 }).unwrap().layouts;
        for (number, layout) in
            layouts.all.iter().enumerate().filter(|(_, layout)| layout.region != 0)
        {
            assert_eq!(layouts.number(layout.covered, layout.region.trailing_zeros()), number);
        }
    }
}

#[test]
fn every_goal_of_the_24_puzzle_needs_at_most_three_large_tables() {
    for blank_home in 0..25 {
        let parts = partitions(Size::of(5, 5), blank_home, 6).concat();
        let tables: HashSet<_> =
            parts.iter().map(|part| (part.group.homes, part.group.blank_home)).collect();
        assert!(tables.len() <= 3, "{} for cell {blank_home}", tables.len());
    }
}
