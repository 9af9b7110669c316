//! One clearing step.

use super::*;

fn reach(board: &TokenGrid, from: Cell, blast: Blast) -> Set {
    let is_hit = |&cell: &Cell| {
        let rows = cell.row.abs_diff(from.row);
        let columns = cell.column.abs_diff(from.column);
        match blast {
            Blast::Row => rows == 0,
            Blast::Column => columns == 0,
            Blast::Cross => rows == 0 || columns == 0,
            Blast::WideCross => rows <= 1 || columns <= 1,
            Blast::Around(steps) => rows + columns <= steps,
            Blast::Kind(wanted) => cell == from || kind(board, cell) == Some(wanted),
            Blast::Everything => true,
        }
    };
    board.size().cells().filter(is_hit).collect()
}

/// All that the swap and the specials in `in_runs` hit. Blasts with honey add their reach to `honeyed`.
fn blasted(board: &mut TokenGrid, swap: Option<Move>, in_runs: &Set, honeyed: &mut Set) -> Set {
    let mut hit = Set::new();
    let mut spent = Set::new();
    if let Some((swap, (centre, blast))) = swap.and_then(|swap| Some((swap, pairing(board, swap)?)))
    {
        let other = if centre == swap.to { swap.from } else { swap.to };
        hit = reach(board, centre, blast);
        spent.insert(centre);
        if honeyed.contains(&centre) || hit.iter().any(|&cell| board[cell].honey) {
            honeyed.extend(&hit);
        }
        if !matches!(blast, Blast::Kind(_)) {
            spent.insert(other);
        } else if piece(board, other).is_some_and(is_special) {
            for &cell in hit.iter().filter(|&&cell| cell != centre) {
                if !board[cell].locked {
                    board[cell].content = board[other].content;
                }
            }
        }
    }
    let count = |of| board.size().cells().filter(|&cell| kind(board, cell) == Some(of)).count();
    let most = Kind::first(MAX_KINDS).map(count).max();
    let commonest = Kind::first(MAX_KINDS).find(|&kind| Some(count(kind)) == most).unwrap();
    let is_armed = |cell| is_loose(board, cell) && piece(board, cell).is_some_and(is_special);
    loop {
        let is_due = |cell: &Cell| is_armed(*cell) && !spent.contains(cell);
        let wave: Vec<_> = hit.union(in_runs).copied().filter(is_due).collect();
        if wave.is_empty() {
            return hit;
        }
        let carriers = honeyed.clone();
        for cell in wave {
            let blast = match piece(board, cell).unwrap() {
                Piece::Gem(_, Power::Row) => Blast::Row,
                Piece::Gem(_, Power::Column) => Blast::Column,
                Piece::Prism => Blast::Kind(commonest),
                Piece::Gem(_, Power::Bomb) => Blast::Around(2),
                Piece::Gem(_, Power::Plain) | Piece::Pearl | Piece::Barrel { .. } => unreachable!(),
            };
            let reach = reach(board, cell, blast);
            if carriers.contains(&cell) || reach.iter().any(|&cell| board[cell].honey) {
                honeyed.extend(&reach);
            }
            spent.insert(cell);
            hit.extend(reach);
        }
    }
}

/// The runs, with those that cross put together.
fn groups(board: &TokenGrid) -> Vec<Vec<Vec<Cell>>> {
    let mut runs = runs(board);
    let mut groups = Vec::new();
    while let Some(first) = runs.pop() {
        let mut group = vec![first];
        while let Some(crossing) =
            runs.iter().position(|run| group.iter().flatten().any(|cell| run.contains(cell)))
        {
            group.push(runs.remove(crossing));
        }
        groups.push(group);
    }
    groups
}

/// The four cells of the boulder on `cell`. Boulder cells pair off along each row and column.
fn boulder(board: &TokenGrid, cell: Cell) -> [Cell; 4] {
    let is_boulder = |&cell: &Cell| matches!(board[cell].content, Content::Boulder { .. });
    let is_second = |way| ray(board, cell, way).take_while(is_boulder).count() as u8 % 2;
    let top = cell.row - is_second(Direction::Up);
    let left = cell.column - is_second(Direction::Left);
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Cell::new(top + down, left + right))
}

fn new_specials(board: &TokenGrid, swap: Option<Move>) -> Vec<(Cell, Piece)> {
    let mut made = Vec::new();
    for group in groups(board) {
        let run = &group[0];
        let kind = kind(board, group[0][0]).unwrap();
        let special = match group.iter().map(Vec::len).max() {
            Some(5..) => Piece::Prism,
            _ if group.len() > 1 => Piece::Gem(kind, Power::Bomb),
            Some(4) if run[0].row == run[1].row => Piece::Gem(kind, Power::Column),
            Some(4) => Piece::Gem(kind, Power::Row),
            _ => continue,
        };
        let free = by_columns(Set::from_iter(
            group.concat().into_iter().filter(|&cell| !board[cell].locked),
        ));
        let swapped = free
            .iter()
            .find(|&&cell| swap.is_some_and(|swap| [swap.from, swap.to].contains(&cell)));
        let crossing =
            free.iter().find(|cell| group.iter().filter(|run| run.contains(cell)).count() > 1);
        let middle = free.get(free.len().saturating_sub(1) / 2);
        made.extend(swapped.or(crossing).or(middle).map(|&cell| (cell, special)));
    }
    made
}

/// One clearing step. Gives its points before the cascade multiplies them, and the cleared kinds.
pub(crate) fn clear(board: &mut TokenGrid, swap: Option<Move>, specials: bool) -> (u32, Vec<Kind>) {
    let in_runs = Set::from_iter(runs(board).concat());
    let made = if specials { new_specials(board, swap) } else { Vec::new() };
    let groups = groups(board).into_iter().map(|group| group.concat());
    let mut honeyed =
        groups.filter(|group| group.iter().any(|&at| board[at].honey)).flatten().collect();
    let blasted = blasted(board, swap, &in_runs, &mut honeyed);
    let is_hit = |cell| in_runs.contains(&cell) || blasted.contains(&cell);
    let is_shaken = |cell| is_hit(cell) || in_runs.iter().any(|run| run.distance(cell) == 1);
    let before = board.clone();
    let mut points = 40 * made.len() as u32;
    let mut kinds = Vec::new();
    for cell in board.size().cells() {
        let token = &mut board[cell];
        let mut take_hit = |hits: u8, weaker: fn(u8) -> Content| {
            points += 20;
            if hits > 1 { weaker(hits - 1) } else { Content::Empty }
        };
        match token.content {
            Content::Piece(Piece::Gem(..) | Piece::Prism) if is_hit(cell) && token.locked => {
                token.locked = false;
                points += 20;
            }
            Content::Piece(Piece::Gem(..) | Piece::Prism) if is_hit(cell) => {
                let gets_honey = honeyed.contains(&cell) && !token.honey;
                points += if token.ice > 0 || gets_honey { 30 } else { 10 };
                kinds.extend(kind(&before, cell));
                token.content = Content::Empty;
                token.ice = token.ice.saturating_sub(1);
                token.honey |= gets_honey;
            }
            Content::Moss if is_shaken(cell) => token.content = take_hit(1, |_| Content::Moss),
            Content::Crate { hits } if is_shaken(cell) => {
                token.content = take_hit(hits, |hits| Content::Crate { hits });
            }
            Content::Piece(Piece::Barrel { hits }) if is_shaken(cell) => {
                token.content = take_hit(hits, |hits| Content::Piece(Piece::Barrel { hits }));
            }
            Content::Boulder { hits } if boulder(&before, cell).into_iter().any(is_shaken) => {
                token.content = take_hit(hits, |hits| Content::Boulder { hits });
            }
            Content::Piece(_) | Content::Moss | Content::Crate { .. } | Content::Boulder { .. } => {
            }
            Content::Gap | Content::Wall | Content::Dealt(_) => {}
            Content::Empty | Content::StartsEmpty => {}
        }
    }
    for (cell, special) in made {
        board[cell].content = Content::Piece(special);
    }
    (points, kinds)
}
