//! Reads a label as a board, however its lines and its empty cells are drawn.

/// What people draw between cells, and between rows.
const BARS: [char; 3] = ['|', '│', '｜'];
const RULES: &str = "-+=|─┼│┌┬┐├┤└┴┘ ";
/// What they draw for an empty cell.
const BLANKS: [&str; 8] = ["", ".", "-", "_", "·", "□", "－", "・"];

/// The ways to read a drawn board as the run of its cells: one, or two where bars may be a frame.
pub(crate) fn drawn(label: &str) -> Vec<String> {
    let has_bars = label.contains(BARS);
    let is_rule = |line: &&str| {
        let is_row = line.contains(BARS) && !line.contains(['+', '┼', '─']) && !line.contains("--");
        has_bars && !is_row && line.chars().all(|c| RULES.contains(c))
    };
    let rows = Vec::from_iter(label.lines().filter(|line| !is_rule(line)));
    let unframed =
        rows.iter().map(|row| row.trim().strip_prefix(BARS)?.strip_suffix(BARS)).collect::<Option<Vec<_>>>();
    let cells = |row: &&str| match has_bars {
        true => row.split(BARS).map(cell).collect(),
        false => own(row),
    };
    [Some(&rows), unframed.as_ref()]
        .into_iter()
        .flatten()
        .map(|rows| rows.iter().map(cells).collect::<String>())
        .collect()
}

/// The run of the cells of a board as the rules spell it, a character to a cell.
pub(crate) fn own(spelling: &str) -> String {
    let is_spaced = spelling.lines().all(|line| line.chars().skip(1).step_by(2).all(|c| c == ' '));
    let is_cell = |c: &char| !("\n/,".contains(*c) || (is_spaced && *c == ' '));
    spelling.chars().filter(is_cell).map(|c| cell(c.encode_utf8(&mut [0; 4]))).collect()
}

/// A cell of several characters is set apart, so that `1|23` is not `12|3`.
fn cell(text: &str) -> String {
    match text.trim() {
        blank if BLANKS.contains(&blank) => ".".to_owned(),
        "×" | "✕" | "✗" => "X".to_owned(),
        "○" | "◯" => "O".to_owned(),
        piece if piece.chars().count() == 1 => piece.to_owned(),
        piece => format!("({piece})"),
    }
}
