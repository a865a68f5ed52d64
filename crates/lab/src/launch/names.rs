//! What programs call the size of the board, and the line that they are filling.
//!
//! These only say what to try first.

const SIZE_NAMES: &str = "n nn sz dim dimension dimensions width side order queens nq numq rows cols \
    numqueens nqueens numberofqueens numofqueens noofqueens queencount queensnumber queennum totalqueens";
const LINE_NAMES: &str = "row col column r c i k x y depth level index idx pos start count";
/// Parts of the names of a search's settings.
const SETTINGS: &str = "step iter restart tries attempt seed pop gen temp time delay limit";

pub fn is_setting_name(name: &str) -> bool {
    SETTINGS.split(' ').any(|part| name.to_lowercase().contains(part))
}

pub fn is_line_name(name: &str) -> bool {
    is_among(LINE_NAMES, name)
}

fn is_among(names: &str, name: &str) -> bool {
    let plain = name.replace('_', "").to_lowercase();
    names.split_whitespace().any(|each| each == plain)
}

pub fn is_size_name(name: &str) -> bool {
    let plain = name.replace('_', "").to_lowercase();
    let owner =
        plain.strip_suffix("size").or(plain.strip_suffix("length").filter(|o| !o.is_empty()));
    let is_of_board =
        |owner| is_among("board grid chessboard chess problem matrix max table n", owner);
    is_among(SIZE_NAMES, name) || owner.is_some_and(|owner| owner.is_empty() || is_of_board(owner))
}
