//! Every word that the page says by itself.

use crate::base::words::Phrase;
use crate::phrase;

/// A hole that the script fills, in the order that they stand.
const BLANK: &str = "{}";

/// Each phrase, after the name that the page's template and script know it by.
pub fn words() -> Vec<(&'static str, Phrase)> {
    vec![
        ("tools", phrase!("Tools")),
        ("find", phrase!("Find a position")),
        ("colours", phrase!("Colours")),
        ("steps", phrase!("Steps")),
        ("smaller", phrase!("Zoom out")),
        ("larger", phrase!("Zoom in")),
        ("fit", phrase!("Fit")),
        (
            "keys",
            phrase!(
                "Drag to pan, and scroll to zoom. In the figure, the arrow keys go from position to position, Enter chooses one, Shift and an arrow pan, and +, − and 0 zoom."
            ),
        ),
        ("win", phrase!("The player to move wins")),
        ("lose", phrase!("The player to move loses")),
        ("draw", phrase!("A draw")),
        ("turn", phrase!("{player} to move", player = BLANK)),
        ("grundy", phrase!("Grundy value {value}", value = BLANK)),
        ("remoteness", phrase!("Moves left in best play: {moves}", moves = BLANK)),
        (
            "margin",
            phrase!("Margin {margin}, with {points} points from here on", margin = BLANK, points = BLANK),
        ),
        ("value", phrase!("Value {value}", value = BLANK)),
        ("totals", phrase!("Points: you {own}, the computer {other}", own = BLANK, other = BLANK)),
        (
            "lastPoints",
            phrase!(
                "Of those, the end of the game gave you {own} and the computer {other}.",
                own = BLANK,
                other = BLANK
            ),
        ),
        ("will-win", phrase!("With best play you win, {own} to {other}.", own = BLANK, other = BLANK)),
        ("will-lose", phrase!("With best play you lose, {own} to {other}.", own = BLANK, other = BLANK)),
        ("will-draw", phrase!("With best play you draw, {own} to {other}.", own = BLANK, other = BLANK)),
        ("toCome", phrase!("{verdict}, by the points still to come", verdict = BLANK)),
        ("coloursToCome", phrase!("The figure counts only the points still to come.")),
        ("ended-margin", phrase!("The game is over here, so the margin is known.")),
        (
            "rule-margin",
            phrase!(
                "A margin is the most that a move gives: what it scores, less the opponent's margin after it."
            ),
        ),
        ("ended-payoffs", phrase!("The game is over here, so the payoffs are known.")),
        ("rule-payoffs", phrase!("A player takes the move that is best for that player.")),
        (
            "rule-chance",
            phrase!("A player takes the move that is best for that player, and chance gives the mean."),
        ),
        (
            "rule-endless",
            phrase!("No rule decides the marked positions, so they go to the winner of endless play."),
        ),
        ("chance", phrase!("Chance to move")),
        ("chanceMoved", phrase!("Chance: {step}", step = BLANK)),
        ("youAre", phrase!("You are {player}.", player = BLANK)),
        (
            "repeats-won",
            phrase!("This position has come up before; {player} wins play that never ends.", player = BLANK),
        ),
        ("over", phrase!("The game is over")),
        ("winner", phrase!("{player} wins", player = BLANK)),
        ("why-win", phrase!("After each move with a ✓, the opponent cannot avoid losing.")),
        ("why-lose", phrase!("After every move, the opponent can force a win.")),
        ("why-draw", phrase!("No move forces a win, and some move avoids losing.")),
        ("spoiler-moves", phrase!("The arrows are hidden, as they tell the answer.")),
        ("spoiler-positions", phrase!("The figure is hidden, as it tells the answer.")),
        ("illegal", phrase!("No move leads from {from} to {to}.", from = BLANK, to = BLANK)),
        ("idle", phrase!("No move is made there. The list has them all.")),
        ("narrow", phrase!("Choose more of the picture, or a move from the list.")),
        ("confirm", phrase!("Choose it again for “{step}”, or choose more of the picture.", step = BLANK)),
        ("onBoard", phrase!("Your move: make it on the picture, or choose it from the list.")),
        ("onStones", phrase!("Your move: choose the lowest stone to take, or a move from the list.")),
        ("foreign", phrase!("That is not a position of the game that this page plays.")),
        ("twin", phrase!("Let {player} start", player = BLANK)),
        (
            "turned",
            phrase!("The picture has been turned or rearranged, as the game counts those positions as one."),
        ),
        ("resume", phrase!("Back to the game")),
        (
            "given",
            phrase!("The figure stops at the marked positions. Their values come from the play beyond it."),
        ),
        ("undrawn", phrase!("Not drawn in this figure")),
        ("tooLarge", phrase!("This game is too large to play in a page. Draw a smaller size to play it.")),
        ("play", phrase!("Play from here")),
        ("second", phrase!("Play second")),
        ("home", phrase!("Go to the start")),
        ("undo", phrase!("Undo")),
        ("again", phrase!("Start over")),
        ("stop", phrase!("Stop")),
        ("yours", phrase!("Your move.")),
        ("you-win", phrase!("You win.")),
        ("you-lose", phrase!("You lose.")),
        ("you-draw", phrase!("It is a draw.")),
        ("repeats", phrase!("This position has come up before; play that never ends is a draw.")),
        ("youMoved", phrase!("You: {step}", step = BLANK)),
        ("itMoved", phrase!("Computer: {step}", step = BLANK)),
        ("step", phrase!("Step {step} of {steps}", step = BLANK, steps = BLANK)),
        ("back", phrase!("Back")),
        ("next", phrase!("Next")),
        ("ended-win", phrase!("The game is over in the marked positions, and the player to move has won.")),
        ("ended-lose", phrase!("The game is over in the marked positions, and the player to move has lost.")),
        ("ended-draw", phrase!("The game is over in the marked positions, and drawn.")),
        (
            "rule-win",
            phrase!("The marked positions win: each has a move after which the opponent is known to lose."),
        ),
        ("rule-lose", phrase!("The marked positions lose: after every move, the opponent is known to win.")),
        ("rule-draw", phrase!("No rule decides the marked positions, so they are draws.")),
        ("found", phrase!("Positions that match: {count}", count = BLANK)),
        ("notFound", phrase!("No position has such a label.")),
    ]
}
