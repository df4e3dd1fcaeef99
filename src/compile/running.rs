//! Runs the programs of a [`RuleGame`], as the rules that the solvers use.

use super::programs::Programs;
use super::rule_game::RuleGame;
use super::signals::{Halt, Phase};
use crate::base::diag::Result;
use crate::expr::{Keys, Machine, Value, unpack};
use crate::game::{Header, Key, Move, Mover, Outcome, Rules, State, Status};
use crate::spec::{CHANCE, DrawnNode, Verdict};
use crate::values::{Fraction, Score};

impl RuleGame {
    /// Finds the moves that the spec's strategy of this index proposes.
    pub fn strategy(&self, index: usize) -> RuleMover<'_> {
        RuleMover::new(self, &self.strategies[index])
    }
}

impl Rules for RuleGame {
    fn header(&self) -> &Header {
        &self.header
    }

    fn roots(&self, out: &mut Keys) -> Result<()> {
        let parts = self.parts()?;
        if parts.len() == 0 {
            return Machine::new(&self.roots).run(&[], &[], out).map(drop);
        }
        // `state` then only names the variables, and its values may never come up.
        let mut roots = Keys::default();
        Machine::new(&self.roots).run(&[], &[], &mut roots)?;
        parts.iter().chain(roots.iter().skip(1)).try_for_each(|root| out.push(root))
    }

    fn mover(&self) -> Box<dyn Mover + '_> {
        Box::new(RuleMover::new(self, &self.moves))
    }

    fn watches_clock(&self) -> bool {
        true
    }

    fn state(&self, key: &Key) -> State {
        let mut values = unpack(key, &self.slots.types);
        if let (Some(names), Some(turn)) = (&self.header.turns, values.last_mut()) {
            let is_chance = self.header.has_owners && self.drawn(key).is_some_and(DrawnNode::is_chance);
            *turn = Value::text(if is_chance { CHANCE } else { &names[usize::from(turn.is_truthy())] });
        }
        State::Variables(self.slots.names.iter().cloned().zip(values).collect())
    }

    fn brief(&self, key: &Key) -> String {
        let values = unpack(key, &self.types);
        let gap = if values.iter().all(|value| value.as_int().is_some()) { "," } else { " | " };
        let text = values.iter().map(Value::brief).collect::<Vec<_>>().join(gap);
        self.node_labels.get(&text).cloned().unwrap_or(text)
    }

    fn drawn(&self, key: &Key) -> Option<&DrawnNode> {
        let graph = self.header.graph.as_ref()?;
        let Value::Text(name) = unpack(key, &self.types).pop()? else { return None };
        graph.nodes.get(&*name)
    }
}

pub(crate) struct RuleMover<'g> {
    game: &'g RuleGame,
    programs: &'g Programs,
    /// Each is made when it is first needed, as it copies the program's constants.
    search: Option<Machine<'g>>,
    labelled: Option<Machine<'g>>,
    both_turns: Option<Machine<'g>>,
    ended: Vec<bool>,
    /// Whether the game has no ending, and every move passes the turn.
    only_alternates: bool,
}

impl<'g> RuleMover<'g> {
    fn new(game: &'g RuleGame, programs: &'g Programs) -> Self {
        Self {
            game,
            programs,
            search: None,
            labelled: None,
            both_turns: None,
            ended: vec![false; game.verdicts.len()],
            only_alternates: game.verdicts.is_empty()
                && !game.header.has_owners
                && game.rules.iter().all(|rule| rule.again.is_none()),
        }
    }
}

impl RuleMover<'_> {
    #[inline]
    fn run(&mut self, key: &Key, phase: Phase, out: &mut Keys) -> Result<Status> {
        let machine = self.search.get_or_insert_with(|| Machine::new(&self.programs.search));
        let code =
            machine.run(key, &[phase as i64], out).map_err(|error| self.game.in_position(error, key))?;
        let Halt { ending, second_player } = Halt::of(code);
        let ending = ending.map(|index| {
            self.ended[index] = true;
            match self.game.verdicts[index] {
                Verdict::Player(winner) if winner == usize::from(second_player) => Outcome::Win,
                Verdict::Win => Outcome::Win,
                Verdict::Lose | Verdict::Player(_) => Outcome::Lose,
                Verdict::Draw => Outcome::Draw,
                Verdict::Points => Outcome::of_score(out.gains.last().copied().unwrap_or_default()),
            }
        });
        Ok(Status { ending, second_player })
    }
}

impl Mover for RuleMover<'_> {
    #[inline]
    fn expand(&mut self, key: &Key, out: &mut Keys) -> Result<Status> {
        self.run(key, Phase::Both, out)
    }

    fn status(&mut self, key: &Key, before: Option<bool>, scratch: &mut Keys) -> Result<Status> {
        match before.filter(|_| self.only_alternates) {
            Some(before) => {
                Ok(Status { ending: None, second_player: self.game.header.players.is_some() && !before })
            }
            None => self.run(key, Phase::Endings, scratch),
        }
    }

    fn expand_unended(&mut self, key: &Key, out: &mut Keys) -> Result<()> {
        self.run(key, Phase::Moves, out).map(drop)
    }

    fn labelled(&mut self, key: &Key) -> Result<Vec<Move>> {
        let machine = self.labelled.get_or_insert_with(|| Machine::new(&self.programs.labelled));
        Ok(self.game.run_labelled(machine, key)?.into_iter().map(|attempt| attempt.step).collect())
    }

    fn both_turns(&mut self, key: &Key, out: &mut Keys) -> Result<()> {
        self.both_turns
            .get_or_insert_with(|| Machine::new(&self.game.both_turns))
            .run(key, &[], out)
            .map(drop)
    }

    fn final_payoffs(&mut self, key: &Key) -> Result<Option<[Fraction; 2]>> {
        let game = self.game;
        if let Some(points) = game.drawn(key).and_then(|node| node.points.as_ref()) {
            return Ok(Some([0, 1].map(|player| points[player ^ game.maximiser].clone())));
        }
        let (mut out, machine) =
            (Keys::default(), self.search.get_or_insert_with(|| Machine::new(&self.programs.search)));
        let Halt { ending, second_player } =
            Halt::of(machine.run(key, &[Phase::Endings as i64], &mut out)?);
        let Some((ending, &score)) = ending.zip(out.gains.last()) else { return Ok(None) };
        let Score { own: first, other: second } = if second_player { score.swapped() } else { score };
        let counts = [first, second].map(Fraction::from);
        Ok(Some(match &game.units[ending] {
            Some(units) => [0, 1].map(|player| &counts[player] * &units[player]),
            None => counts,
        }))
    }

    fn steps(&self) -> usize {
        self.search.as_ref().map_or(0, |machine| machine.steps() as usize)
    }

    fn applied(&self) -> Vec<bool> {
        let mut applied = self.search.as_ref().map_or(Vec::new(), |machine| machine.reached.clone());
        applied.resize(self.game.rules.len(), false);
        [applied, self.ended.clone()].concat()
    }
}
