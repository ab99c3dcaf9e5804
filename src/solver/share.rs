//! How a search shares its work between the prover and the beam.
//!
//! Work is counted in boards of a beam, of which some three million take a second.

/// The prover's work before the beam has any. It is enough for most light scrambles.
const HEAD_START: u64 = 20_000;

/// The work that a proof may take beside a fixed budget, if it is expected to succeed.
pub const PROOF: u64 = 1_500_000;

/// The work that gives the beam a good answer on a small board.
const STOPGAP: u64 = 500_000;

/// Where a search stands.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Standing {
    pub proof_work: u64,
    pub beam_work: u64,
    /// The search must end with the first answer in the order, unless its time runs out.
    pub must_finish: bool,
    /// The prover is expected to succeed within the budget.
    pub is_hopeful: bool,
    /// The best answer has met the lower bound.
    pub is_proven: bool,
    pub is_timed: bool,
}

/// Who works next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Prover,
    /// The beam, or the prover if the beam has no use for the work that is left.
    BeamOrProver,
    /// The beam, or nobody.
    Beam,
    Nobody,
}

pub fn share(standing: Standing) -> Share {
    let Standing { proof_work, beam_work, must_finish, is_hopeful, is_proven, is_timed } = standing;
    if is_proven {
        // Only the first of the shortest answers is left to find.
        return if must_finish || proof_work < PROOF { Share::Prover } else { Share::Nobody };
    }
    let is_beams_turn = match (is_hopeful, must_finish) {
        // The beam only keeps a good answer at hand, in case the search is stopped.
        (true, true) if !is_timed => beam_work < (proof_work / 8).min(STOPGAP + proof_work / 64),
        // The hope may be wrong, and then the beam's answer is all there is when time runs out.
        (true, true) => HEAD_START + beam_work <= proof_work.min(STOPGAP + proof_work / 64),
        (true, false) => HEAD_START + beam_work <= proof_work.min(STOPGAP + proof_work / 16),
        (false, true) => {
            HEAD_START + beam_work / 32 <= proof_work && beam_work < 4 * STOPGAP + proof_work / 4
        }
        (false, false) => HEAD_START + beam_work / 32 <= proof_work,
    };
    if !is_beams_turn {
        Share::Prover
    } else if is_hopeful || must_finish || is_timed {
        Share::BeamOrProver
    } else {
        Share::Beam
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The prover's part of the work, after twenty million in all.
    fn provers_percent(mut standing: Standing) -> u64 {
        for _ in 0..20_000 {
            match share(standing) {
                Share::Prover => standing.proof_work += 1000,
                _ => standing.beam_work += 1000,
            }
        }
        standing.proof_work / 200_000
    }

    #[test]
    fn the_prover_gets_most_of_the_work_only_while_it_has_hope_or_must_finish() {
        let percent = |is_hopeful, must_finish| {
            provers_percent(Standing { must_finish, is_hopeful, ..Standing::default() })
        };
        assert_eq!([percent(true, true), percent(true, false)], [96, 91]);
        assert_eq!([percent(false, true), percent(false, false)], [72, 3]);
    }

    #[test]
    fn a_time_limit_gives_the_beam_an_equal_start_even_where_a_proof_is_expected() {
        let standing = Standing {
            must_finish: true,
            is_hopeful: true,
            proof_work: 200_000,
            beam_work: 100_000,
            ..Standing::default()
        };
        assert_eq!(share(standing), Share::Prover);
        assert_eq!(share(Standing { is_timed: true, ..standing }), Share::BeamOrProver);
    }

    #[test]
    fn the_prover_goes_first() {
        assert_eq!(share(Standing::default()), Share::Prover);
    }

    #[test]
    fn a_fixed_budget_ends_with_the_beam_unless_a_proof_is_near() {
        let standing = Standing { proof_work: 100_000, ..Standing::default() };
        assert_eq!(share(standing), Share::Beam);
        assert_eq!(share(Standing { is_hopeful: true, ..standing }), Share::BeamOrProver);
        assert_eq!(share(Standing { is_timed: true, ..standing }), Share::BeamOrProver);
    }

    #[test]
    fn a_proven_answer_gives_way_to_the_first_in_order_only_if_that_is_cheap_or_promised() {
        let standing = Standing { is_proven: true, proof_work: PROOF, ..Standing::default() };
        assert_eq!(share(standing), Share::Nobody);
        assert_eq!(share(Standing { proof_work: PROOF - 1, ..standing }), Share::Prover);
        assert_eq!(share(Standing { must_finish: true, ..standing }), Share::Prover);
    }
}
