//! Picks the positions to check a `canonical` on, where the game without it is too large.

use crate::base::diag::Result;
use crate::base::limits::{SAMPLED_MOVES, SAMPLED_POSITIONS, SIDE_MEMORY, SIDE_STEPS};
use crate::base::random::Random;
use crate::expr::Keys;
use crate::game::Rules;
use crate::solve::Search;
use crate::solve::graph::store::{ABSENT, Store};

/// What a depth-first search from the start saw, before its work ran out.
pub(super) struct Walk {
    pub visited: Store,
    /// Those that it was done with. Unless play goes round, every move from one leads to another.
    pub finished: Vec<Vec<u64>>,
}

/// Takes the moves in a seeded order, as the first of each position would keep to one corner of the game.
pub(super) fn walk(rules: &dyn Rules, search: &Search) -> Result<Walk> {
    let mut walk = Walk { visited: Store::new(), finished: Vec::new() };
    let (mut mover, mut random) = (rules.mover(), Random { state: 1 });
    let (mut keys, mut moves, mut steps) = (Keys::with_room(SIDE_MEMORY), 0, 0);
    rules.roots(&mut keys)?;
    // For each position on the path, the moves that are still to be taken.
    let mut path = vec![(ABSENT, vec![keys.get(0).to_vec()])];
    while let Some((from, waiting)) = path.last_mut()
        && walk.visited.len() < SAMPLED_POSITIONS.min(search.limits.positions / 2)
        && moves < SAMPLED_MOVES
        && steps < SIDE_STEPS / 4
    {
        if waiting.is_empty() {
            walk.finished.extend((*from != ABSENT).then(|| walk.visited.key(*from).to_vec()));
            path.pop();
            continue;
        }
        let key = waiting.swap_remove(random.below(waiting.len()));
        if walk.visited.find(&key) == ABSENT {
            search.check_stop()?;
            keys.truncate(0);
            mover.expand(&key, &mut keys)?;
            moves += keys.words().len();
            steps += mover.steps();
            let successors =
                keys.iter().filter(|key| !key.is_empty()).take(SAMPLED_MOVES).map(<[u64]>::to_vec);
            path.push((walk.visited.intern(&key), successors.collect()));
        }
    }
    Ok(walk)
}
