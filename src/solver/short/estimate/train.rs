//! Learns the weights from the beam's own searches, on seeded boards.
//!
//! Of the boards that a beam keeps at some depth, one turns out to lead to its answer. The weights
//! are moved so that a softmax over the estimates would have picked that one from a few others,
//! and the next search uses the new weights. An estimate is thus the log-odds against a board.
//!
//! To write `weights.bin` again:
//!
//! ```sh
//! cargo test --release --lib train -- --ignored --nocapture
//! ```

use std::rc::Rc;

use super::{
    BY_HOME, Model, OUTSIDE, Position,
    features::{self, MOST_REMOTE, Pairs, Term, WALL},
    model,
};
use crate::{
    puzzle::{GoalName, Move, Size},
    solver::{problem::Problem, random::SplitMix, short::beam::Beam, shuffle},
};
fn env(k: &str, d: f32) -> f32 {
    std::env::var(k).ok().map_or(d, |v| v.parse().unwrap())
}
fn list(k: &str, d: &str) -> Vec<[usize; 2]> {
    std::env::var(k)
        .unwrap_or(d.into())
        .split(',')
        .filter(|x| !x.is_empty())
        .map(|x| {
            let v: Vec<usize> = x.split('x').map(|x| x.parse().unwrap()).collect();
            [v[0], v[v.len() - 1]]
        })
        .collect()
}

/// The estimate that stands for odds of e to 1.
const UNIT: f64 = 16.0;

/// The boards that the winner is compared with at each depth.
const RIVALS: usize = 8;

fn random_problem([width, height]: [usize; 2], any_goal: bool, random: &mut SplitMix) -> Problem {
    let mut goal = GoalName::Standard.board(Size::of(width, height));
    if any_goal {
        goal = shuffle(&goal, random.next());
    }
    Problem::new(&shuffle(&goal, random.next()), &goal)
}

struct Trainer {
    pairs: Pairs,
    weights: Vec<f32>,
    gradient: Tally,
    /// The running mean of each gradient's square.
    squares: Vec<f32>,
    random: SplitMix,
}

impl Trainer {
    fn model(&self) -> Rc<Model> {
        Rc::new(Model::new(self.weights.clone(), &self.pairs))
    }

    /// Searches a board, and adds to the gradient what the search teaches.
    fn study(&mut self, problem: &Problem, model: &Rc<Model>, width: usize) {
        let mut beam = Beam::new(problem, Position::new(problem, model.clone()), width);
        let mut rivals = Vec::new();
        let path = loop {
            if let Some(path) = beam.advance(usize::MAX) {
                break path;
            }
            // Neighbouring depths teach much the same, and a lesson takes time for every cell.
            if self.random.below(problem.size.cells()) < 32 {
                rivals.push(beam.draw(|estimate| f64::from(-estimate) / UNIT, &mut self.random));
            }
        };
        let mut position = Position::new(problem, model.clone());
        let mut end = problem.clone();
        end.play(&path);
        let judged = path.len().saturating_sub(if end.manhattan() == 0 { 0 } else { 20 });
        let mut depth = 0;
        for (fork, branch) in rivals {
            if fork + branch.len() > judged {
                break;
            }
            path[depth..fork + branch.len()].iter().for_each(|&step| position.play(step));
            depth = fork + branch.len();
            let spreads = position.spreads();
            self.gradient.add(&position, problem, spreads, -1.0);
            let back = path[fork..depth].iter().rev().map(|step| step.opposite());
            let detour: Vec<Move> = back.chain(branch).collect();
            detour.iter().for_each(|&step| position.play(step));
            self.gradient.add(&position, problem, spreads, 1.0);
            detour.iter().rev().for_each(|step| position.play(step.opposite()));
        }
    }

    /// A step of `RMSProp`.
    fn learn(&mut self, rate: f32) {
        let tally = std::mem::replace(&mut self.gradient, Tally::new(&self.pairs));
        for ((weight, gradient), square) in
            self.weights.iter_mut().zip(tally.into_terms(&self.pairs)).zip(&mut self.squares)
        {
            let gradient = gradient as f32;
            if gradient.abs() > 0.001 {
                *square = 0.99 * *square + 0.01 * gradient * gradient;
                *weight = (*weight + rate * gradient / (*square + 4.0).sqrt()).clamp(-127.0, 127.0);
            }
        }
    }
}

/// How often each feature occurs in some boards.
struct Tally {
    terms: Vec<f64>,
    /// Pairs are counted by table and codes, which is quicker than by weight.
    pairs: Vec<[[f32; 32]; 32]>,
}

impl Tally {
    fn new(pairs: &Pairs) -> Self {
        Self { terms: vec![0.0; pairs.weights], pairs: vec![[[0.0; 32]; 32]; 256] }
    }

    fn add(&mut self, position: &Position, problem: &Problem, spreads: [f32; 2], sign: f32) {
        let mut add = |terms: &[Term], scale: f32| {
            for &(number, times) in terms {
                self.terms[number] += f64::from(sign * scale * times);
            }
        };
        add(&features::blank_terms(problem.size, position.blank, problem.blank_home), 1.0);
        let sides = [problem.size.width(), problem.size.height()];
        let home: [usize; 2] = problem.size.locate(problem.blank_home).into();
        for axis in 0..2 {
            let place = position.sites[position.blank].place[axis].into();
            add(&features::drift_terms(place, home[axis], sides[axis], spreads[axis]), 1.0);
        }
        for (cell, tile) in
            position.tiles.iter().enumerate().filter(|&(cell, _)| cell != position.blank)
        {
            let home = &position.sites[usize::from(tile.home)];
            let way = tile.way.map(|part| usize::from(part.unsigned_abs()));
            add(&features::way_terms(way), 1.0);
            add(
                &features::remote_terms(way[0] + way[1]),
                home.remoteness as f32 / MOST_REMOTE as f32,
            );
            for links in [&position.sites[cell].links[0], &home.links[1]] {
                for (place, table) in links.codes.into_iter().zip(links.tables) {
                    let other = position.codes[usize::from(place)];
                    // A pair of tiles is met from both sides.
                    let share = if other == WALL { sign } else { sign / 2.0 };
                    self.pairs[usize::from(table)][usize::from(tile.code())][usize::from(other)] +=
                        share;
                }
            }
        }
    }

    /// The count for each weight.
    fn into_terms(mut self, pairs: &Pairs) -> Vec<f64> {
        for (table, rows) in self.pairs.iter().enumerate() {
            for first in 0..WALL {
                for second in 0..=WALL {
                    let count = rows[usize::from(first)][usize::from(second)];
                    if count != 0.0 {
                        for number in pairs.terms(model::setting(table), [first, second]) {
                            self.terms[number] += f64::from(count);
                        }
                    }
                }
            }
        }
        self.terms
    }
}

#[test]
#[ignore = "takes minutes, and writes weights.bin"]
fn train() {
    let pairs = Pairs::new();
    let zeros = vec![0.0; pairs.weights];
    let mut trainer = Trainer {
        weights: zeros.clone(),
        gradient: Tally::new(&pairs),
        squares: zeros,
        pairs,
        random: SplitMix(1),
    };
    trainer.weights[0] = 60.0;
    trainer.weights[2] = 30.0;
    if let Ok(f) = std::env::var("LOAD") {
        trainer.weights = std::fs::read(f).unwrap().iter().map(|&b| f32::from(b as i8)).collect();
        trainer.squares.fill(100.0);
    }
    let sizes = list("SIZES", "5,6,7");
    let runs = env("RUNS", 0.0) as usize;
    let t = std::time::Instant::now();
    for round in 0..runs {
        let model = trainer.model();
        for _ in 0..4 {
            let size = sizes[trainer.random.below(sizes.len())];
            let problem = random_problem(size, trainer.random.below(4) == 0, &mut trainer.random);
            trainer.study(
                &problem,
                &model,
                (env("TW", 100.0) as usize * 49 / (size[0] * size[1]).max(49)).max(24),
            );
        }
        trainer.learn(env("LR", 0.5) * (1.0 - 0.95 * round as f32 / runs as f32));
    }
    println!("{:?} {} {:.0?}", t.elapsed(), trainer.weights.len(), &trainer.weights[..61]);
    trainer.weights.iter_mut().for_each(|w| *w = w.round());
    if let Ok(f) = std::env::var("SAVE") {
        std::fs::write(f, trainer.weights.iter().map(|&w| w as i8 as u8).collect::<Vec<_>>())
            .unwrap()
    }
    let model = trainer.model();
    let (ws, ns) = (list("W", "2000x40"), list("EVAL", "5,7"));
    for (i, size) in ns.into_iter().enumerate() {
        let [width, n] = ws[i.min(ws.len() - 1)];
        let mut random = SplitMix(77);
        let (mut len, mut md, mut nodes) = (0, 0, 0);
        let t = std::time::Instant::now();
        let mut ok = 0;
        for _ in 0..n {
            let mut p = random_problem(size, env("ANY", 0.0) > 0.0, &mut random);
            let m0 = p.manhattan();
            let mut a = Beam::new(&p, Position::new(&p, model.clone()), width);
            let m = loop {
                if let Some(m) = a.advance(10000) {
                    break m;
                }
            };
            p.play(&m);
            if p.manhattan() == 0 {
                ok += 1
            };
            md += m0 - p.manhattan();
            len += m.len();
            nodes += a.nodes
        }
        print!("{ok}/{n} ");
        println!(
            "{size:?} w{width}: {:.1} {:.3} {:.0?} {:.0}ns",
            len as f64 / n as f64,
            len as f64 / md as f64,
            t.elapsed() / n as u32,
            t.elapsed().as_secs_f64() * 1e9 / nodes as f64
        )
    }
}
