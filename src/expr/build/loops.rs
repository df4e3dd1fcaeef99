//! Compiles loops. Ranges, `enumerate`, `zip`, `product` and comprehensions run without building a list.

use super::mismatch::{Wanted, mismatch};
use super::round::Round;
use super::{Builder, Label, Role, Scope, Val};
use crate::base::diag::{Diagnostic, Result};
use crate::expr::bulk::NOT_MAPPED;
use crate::expr::program::{Function, Op, Reg, Test};
use crate::expr::run::NO_BOUND;
use crate::expr::syntax::Clause;
use crate::expr::{Expr, Kind, Pattern, Type, Value};
use crate::phrase;

/// Nested loops that have been opened, and whose body is being built.
pub struct Loop {
    levels: Vec<Level>,
    scope: Scope,
    end: Label,
}

struct Level {
    counter: Reg,
    start: Reg,
    stop: Reg,
    /// The two instructions, around `top`, that free what one round made, if it made anything.
    mark_at: usize,
    top: Label,
    next: Label,
    done: Label,
}

impl Loop {
    pub fn new(builder: &mut Builder<'_>) -> Self {
        Self { levels: Vec::new(), scope: builder.scope.clone(), end: builder.label() }
    }

    /// Where `continue` goes.
    pub fn next(&self) -> Label {
        self.levels.last().map_or(self.end, |level| level.next)
    }
}

/// Items that can be had by their index.
enum Items {
    /// The start, and the step unless it is 1.
    Range(Reg, Option<Reg>),
    Stored(Reg, Type),
    Chars(Reg),
    /// The items, and the number of the first.
    Enumerate(Box<Items>, Option<Reg>),
    Zip(Vec<Items>),
    /// The items, and the last index.
    Reversed(Box<Items>, Reg),
}

impl Builder<'_> {
    /// Opens a loop over an expression, and gives the item of the round.
    pub fn open(&mut self, expr: &Expr, walk: &mut Loop) -> Result<Val> {
        self.term(expr, |b| {
            if let Kind::Comprehension(item, clauses) = &expr.kind {
                if let Some(list) = b.constant(expr) {
                    return b.open_value(expr, &list, walk);
                }
                let outer = b.scope.clone();
                let item = b.open_clauses(clauses, walk).and_then(|()| b.value(item));
                b.scope = outer;
                return item;
            }
            match b.builtin(expr)? {
                Some(("list" | "tuple", [inner])) => b.open(inner, walk),
                Some(("range", args)) if args.len() < 3 => {
                    let [start, stop, _] = b.range_arguments(args)?;
                    Ok(Val::Word(b.count(start, stop, walk), Type::Int))
                }
                Some(("product", args)) if expr.children().len() == args.len() => {
                    let lists = args.iter().map(|arg| b.sequence(arg)).collect::<Result<Vec<_>>>()?;
                    Ok(Val::Tuple(lists.iter().map(|(items, len)| b.open_items(items, *len, walk)).collect()))
                }
                _ => b.sequence(expr).map(|(items, len)| b.open_items(&items, len, walk)),
            }
        })
    }

    pub(super) fn each_item(&mut self, list: Reg, item: &Type, walk: &mut Loop) -> Val {
        let len = self.make(|len| Op::Len(len, list));
        self.open_items(&Items::Stored(list, item.clone()), len, walk)
    }

    fn open_value(&mut self, expr: &Expr, val: &Val, walk: &mut Loop) -> Result<Val> {
        self.stored_sequence(expr, val).map(|(items, len)| self.open_items(&items, len, walk))
    }

    fn open_items(&mut self, items: &Items, len: Reg, walk: &mut Loop) -> Val {
        let zero = self.number(0);
        let index = self.count(zero, len, walk);
        self.nth(items, index)
    }

    pub(super) fn open_clauses(&mut self, clauses: &[Clause], walk: &mut Loop) -> Result<()> {
        clauses.iter().try_for_each(|clause| match clause {
            Clause::For(pattern, source) => {
                self.open(source, walk).and_then(|item| self.unpack(pattern, item))
            }
            Clause::If(test) => self.branch(test, false, walk.next()),
        })
    }

    /// Opens a loop from `start` up to `stop`, and gives its counter.
    fn count(&mut self, start: Reg, stop: Reg, walk: &mut Loop) -> Reg {
        let (top, next, done) = (self.label(), self.label(), self.label());
        let counter = self.make(|counter| Op::Move(counter, start));
        self.jump_if(Test::Le, stop, counter, done);
        let mark_at = self.program.ops.len();
        self.emit(Op::Nop);
        self.place(top);
        self.emit(Op::Nop);
        walk.levels.push(Level { counter, start, stop, mark_at, top, next, done });
        counter
    }

    /// Ends the loops. With `reclaim`, nothing that a round makes on the heap outlives the round.
    pub fn close(&mut self, walk: Loop, reclaim: bool) {
        if let Some(innermost) = walk.levels.last() {
            self.progression(innermost);
        }
        let (mut allocates, mut scanned) = (false, self.program.ops.len());
        for level in walk.levels.iter().rev() {
            allocates |= self.program.ops[level.mark_at..scanned].iter().any(|op| match *op {
                Op::Call(_, call) => self.program.calls[call as usize].function.allocates(),
                _ => matches!(op, Op::Alloc(..) | Op::Copy(..) | Op::Finish(..) | Op::Ask(..)),
            });
            scanned = level.mark_at;
            if reclaim && allocates {
                let mark = self.register();
                self.program.ops[level.mark_at..][..2].copy_from_slice(&[Op::Mark(mark), Op::Release(mark)]);
            }
            // The loop's own names may be unset here, after a `continue`.
            self.scope = walk.scope.clone();
            self.place(level.next);
            self.emit(Op::Next(level.counter, level.stop, level.top.0));
            self.place(level.done);
        }
        self.scope = walk.scope;
        self.place(walk.end);
    }

    fn round_of(&self, level: &Level) -> Option<Round> {
        self.round(self.labels[level.top.0 as usize] as usize, level.counter, level.next)
    }

    /// Ends each round but the first with a progression, if the loop allows one.
    fn progression(&mut self, level: &Level) {
        if let Some(progression) = self.round_of(level).and_then(|round| self.plan_progression(&round)) {
            self.jump_if(Test::Eq, level.counter, level.start, level.next);
            self.emit(Op::Progression(level.counter, level.stop, self.program.progressions.len() as u32));
            self.program.progressions.push(progression);
        }
    }

    pub(super) fn range_arguments(&mut self, args: &[Expr]) -> Result<[Reg; 3]> {
        let mut words = args.iter().map(|arg| self.int(arg)).collect::<Result<Vec<_>>>()?;
        if words.len() == 1 {
            words.insert(0, self.number(0));
        }
        Ok([words[0], words[1], words.get(2).copied().unwrap_or_else(|| self.number(1))])
    }

    /// The items of an expression, and how many they are.
    fn sequence(&mut self, expr: &Expr) -> Result<(Items, Reg)> {
        self.term(expr, |b| match b.builtin(expr)? {
            Some(("list" | "tuple", [inner])) => b.sequence(inner),
            Some(("range", args)) => {
                let [start, stop, step] = b.range_arguments(args)?;
                if args.len() == 3 {
                    return Ok((
                        Items::Range(start, Some(step)),
                        b.call(Function::RangeLen, &[start, stop, step]),
                    ));
                }
                let stop = b.make(|later| Op::Max(later, start, stop));
                Ok((Items::Range(start, None), b.make(|len| Op::Sub(len, stop, start))))
            }
            Some(("enumerate", args)) => {
                let (items, len) = b.sequence(&args[0])?;
                let first = expr.children().get(1).map(|first| b.int(first)).transpose()?;
                Ok((Items::Enumerate(Box::new(items), first), len))
            }
            Some(("zip", args)) => {
                let (lists, lens): (_, Vec<_>) =
                    args.iter().map(|arg| b.sequence(arg)).collect::<Result<_>>()?;
                let len =
                    lens[1..].iter().fold(lens[0], |len, &other| b.make(|least| Op::Min(least, len, other)));
                Ok((Items::Zip(lists), len))
            }
            Some(("reversed", [inner])) => {
                let (items, len) = b.sequence(inner)?;
                Ok((Items::Reversed(Box::new(items), b.plus(len, -1)), len))
            }
            _ => b.value(expr).and_then(|val| b.stored_sequence(expr, &val)),
        })
    }

    fn stored_sequence(&mut self, expr: &Expr, val: &Val) -> Result<(Items, Reg)> {
        let ty = val.ty();
        let item =
            ty.item().ok_or_else(|| mismatch(expr, &ty, Wanted::Listlike(phrase!("a list to loop over"))))?;
        let list = self.contents(val)?;
        let len = match val {
            Val::Const(Value::List(items), _) => self.number(items.len() as i64),
            _ => self.make(|len| Op::Len(len, list)),
        };
        Ok((if ty == Type::Text { Items::Chars(list) } else { Items::Stored(list, item) }, len))
    }

    /// The stored list or text itself, or the list of a map's keys.
    pub(super) fn contents(&mut self, val: &Val) -> Result<Reg> {
        let (word, zero) = (self.word(val)?, self.number(0));
        Ok(if matches!(val.ty(), Type::Map(..) | Type::Record(_)) {
            self.make(|keys| Op::Item(keys, word, zero))
        } else {
            word
        })
    }

    pub(super) fn length(&mut self, val: &Val) -> Result<Reg> {
        let list = self.contents(val)?;
        Ok(self.make(|len| Op::Len(len, list)))
    }

    /// `len(expr)`, which builds no range.
    pub(super) fn length_of(&mut self, expr: &Expr) -> Result<Reg> {
        if self.builtin(expr)?.is_some() {
            return Ok(self.sequence(expr)?.1);
        }
        let val = self.value(expr)?;
        if matches!(val.ty(), Type::Int | Type::Bool) {
            return Err(expr
                .span
                .error(phrase!("{ty} has no length", ty = val.ty()))
                .hint(phrase!(
                    "if it should be text, put it in quotes: `\"110\"` as a parameter, and `\"'110'\"` as an expression"
                ))
                .hint(phrase!("`len(str(n))` counts a number's digits")));
        }
        self.length(&val)
    }

    fn nth(&mut self, items: &Items, index: Reg) -> Val {
        let mut after = |start: Reg| Val::Word(self.make(|n| Op::Add(n, start, index)), Type::Int);
        match items {
            Items::Range(start, None) => after(*start),
            Items::Enumerate(items, first) => {
                let number = first.map_or(Val::Word(index, Type::Int), after);
                Val::Tuple(vec![number, self.nth(items, index)])
            }
            Items::Range(start, Some(step)) => {
                Val::Word(self.call(Function::RangeItem, &[*start, *step, index]), Type::Int)
            }
            Items::Stored(list, ty) => self.stored_item(*list, index, ty),
            Items::Chars(text) => Val::Char(self.make(|code| Op::Item(code, *text, index))),
            Items::Zip(lists) => Val::Tuple(lists.iter().map(|items| self.nth(items, index)).collect()),
            Items::Reversed(items, last) => {
                let mirrored = self.make(|mirrored| Op::Sub(mirrored, *last, index));
                self.nth(items, mirrored)
            }
        }
    }

    /// `list(expr)`.
    pub(super) fn collect(&mut self, expr: &Expr) -> Result<Val> {
        let mut walk = Loop::new(self);
        let (source, mapping) = match (&expr.kind, self.builtin(expr)?) {
            (Kind::Comprehension(item, clauses), _) => match &clauses[..] {
                [Clause::For(pattern, source)] => (source, Some((pattern, item))),
                _ => return self.collect_unknown_count(expr, walk),
            },
            (_, Some(("product", args))) if expr.children().len() == args.len() => {
                return self.collect_unknown_count(expr, walk);
            }
            _ => (expr, None),
        };
        let (items, len) = self.sequence(source)?;
        if let (Items::Stored(list, item), None) = (&items, mapping) {
            return Ok(Val::Word(*list, Type::list(item.clone())));
        }
        // Room for a kernel, and for the jump past the loop where it has made the list.
        let kernel_at = self.program.ops.len();
        self.emit(Op::Nop);
        self.emit(Op::Nop);
        let (list, zero) = (self.make(|list| Op::Alloc(list, len)), self.number(0));
        let index = self.count(zero, len, &mut walk);
        let mut item = self.nth(&items, index);
        if let Some((pattern, mapped)) = mapping {
            item = self.unpack(pattern, item).and_then(|()| self.value(mapped))?;
        }
        let word = self.word(&item)?;
        self.emit(Op::Store(list, index, word));
        let round = self.round_of(&walk.levels[0]).filter(|_| item.ty().is_scalar());
        if let Some(kernel) = round.and_then(|round| self.plan_kernel(&round)) {
            let map = Op::Map(list, len, self.program.kernels.len() as u32);
            let skip = Op::JumpIf(Test::Ne, list, self.number(NOT_MAPPED.into()), walk.end.0);
            self.program.ops[kernel_at..][..2].copy_from_slice(&[map, skip]);
            self.program.kernels.push(kernel);
        }
        self.close(walk, item.ty().is_scalar());
        Ok(Val::Word(list, Type::list(item.ty())))
    }

    fn collect_unknown_count(&mut self, expr: &Expr, mut walk: Loop) -> Result<Val> {
        let start = self.make(Op::Begin);
        let item = self.open(expr, &mut walk)?;
        let word = self.word(&item)?;
        self.emit(Op::Push(word));
        self.close(walk, item.ty().is_scalar());
        Ok(Val::Word(self.make(|list| Op::Finish(list, start)), Type::list(item.ty())))
    }

    /// Binds the names of a pattern.
    pub fn unpack(&mut self, pattern: &Pattern, val: Val) -> Result<()> {
        let (patterns, span) = match pattern {
            Pattern::List(patterns, span) => (patterns, span),
            Pattern::Name(name) | Pattern::Rest(name) => {
                self.bind(name, val, Role::Local);
                return Ok(());
            }
        };
        self.at(span);
        let rest = patterns.iter().position(|pattern| matches!(pattern, Pattern::Rest(_)));
        let items = self.take_apart(&val, patterns.len(), rest).map_err(|error| {
            error.at(span).hint(phrase!(
                "the pattern needs one name for each value; to number the items, loop over `enumerate(xs)`"
            ))
        })?;
        patterns.iter().zip(items).try_for_each(|(pattern, item)| self.unpack(pattern, item))
    }

    /// The `count` items of a value. The one at `rest`, if any, is the list of all that the others leave.
    pub fn take_apart(&mut self, val: &Val, count: usize, rest: Option<usize>) -> Result<Vec<Val>> {
        let ty = val.ty();
        let values = |count: usize| phrase!("{count} value{s}", count);
        let wanted = values(count - usize::from(rest.is_some()));
        let known = if let Type::Tuple(types) = &ty { Some(types.len()) } else { None };
        if known == Some(count) && rest.is_none() {
            if let Some(items) = val.items() {
                return Ok(items);
            }
            let list = self.word(val)?;
            let offsets: Vec<Reg> = (0..count).map(|i| self.number(i as i64)).collect();
            return Ok(offsets
                .iter()
                .enumerate()
                .map(|(i, &offset)| self.stored_item(list, offset, ty.part(i)))
                .collect());
        }
        let fits =
            (ty.is_list() || matches!(ty, Type::Text | Type::Never)) && (known.is_none() || rest.is_some());
        let Some(item) = ty.item().filter(|_| fits) else {
            let found = known.map_or_else(|| ty.described(), values);
            return Err(crate::base::diag::Diagnostic::error(phrase!(
                "cannot unpack {found} into {wanted}",
                found,
                wanted
            )));
        };
        let list = self.word(val)?;
        let (len, least) = (self.length(val)?, self.number((count - usize::from(rest.is_some())) as i64));
        let test = if rest.is_some() { Test::Le } else { Test::Eq };
        self.require(
            test,
            least,
            len,
            Diagnostic::error(phrase!("cannot unpack this into {wanted}: its length is different", wanted)),
        );
        let items = if ty == Type::Text { Items::Chars(list) } else { Items::Stored(list, item.clone()) };
        let mut vals = Vec::new();
        for i in 0..count as i64 {
            let from_end = i + 1 - count as i64;
            vals.push(if rest == Some(i as usize) {
                let bounds = [i, if from_end == 0 { NO_BOUND } else { from_end }, 1].map(|n| self.number(n));
                let slice = self.call(Function::Slice, &[list, bounds[0], bounds[1], bounds[2]]);
                if ty == Type::Text {
                    self.letters(slice)?
                } else {
                    Val::Word(slice, Type::list(item.clone()))
                }
            } else {
                let offset = if rest.is_some_and(|at| i as usize > at) {
                    self.plus(len, from_end - 1)
                } else {
                    self.number(i)
                };
                self.nth(&items, offset)
            });
        }
        Ok(vals)
    }

    /// The list of a text's characters.
    fn letters(&mut self, text: Reg) -> Result<Val> {
        let (texts, zero) = (self.word(&Val::Tuple(vec![Val::Word(text, Type::Text)]))?, self.number(0));
        let lists = self.call(Function::Letters, &[texts]);
        Ok(self.stored_item(lists, zero, &Type::list(Type::Text)))
    }
}
