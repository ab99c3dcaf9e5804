//! The shortener on its own, on sizes where a search would hide it behind a proof.

use super::Shortener;
use crate::{
    puzzle::{Board, Goal, Metric, Size},
    solver::{Problem, random::SplitMix},
};

fn tiles(size: Size, random: &mut SplitMix) -> Vec<u16> {
    let mut tiles: Vec<u16> = (0..size.cells() as u16).collect();
    random.shuffle(&mut tiles);
    tiles
}

#[test]
fn every_answer_meets_the_goal() {
    let mut random = SplitMix(1);
    for _ in 0..2000 {
        let size = Size::of(2 + random.below(4), 2 + random.below(4));
        let count = size.cells();
        let open = [0, 0, 2, random.below(count), count][random.below(5)];
        let cells = tiles(size, &mut random).into_iter();
        let cells: Vec<_> =
            cells.map(|tile| (random.below(count) >= open).then_some(tile)).collect();
        let mut groups = vec![Vec::new(); 3];
        for tile in 1..random.below(count + 1) {
            groups[random.below(3)].push(tile as u16);
        }
        groups.retain(|group| group.len() > 1);
        let goal = Goal::new(size, &cells).unwrap().with_alike(&groups).unwrap();
        let start = Board::of(size, tiles(size, &mut random));
        if goal.is_reachable_from(&start) == Ok(true) {
            let metric = [Metric::Moves, Metric::Slides][random.below(2)];
            let mut shortener = Shortener::new(&Problem::of(start.clone(), goal.clone(), metric));
            let work = random.below(4000) as u64;
            loop {
                assert!(
                    goal.is_met_by(&start.apply(&shortener.best).unwrap()),
                    "{start} to {goal}"
                );
                if !shortener.advance(work.saturating_sub(shortener.work)) {
                    break;
                }
            }
        }
    }
}
