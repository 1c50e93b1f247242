//! Smaller seas, biggest cuts first.

use itertools::Itertools;

use super::input::{Sea, Shark};
use crate::kit::{cuts, lower};

pub fn size(sea: &Sea) -> Vec<u64> {
    let sum = |value: fn(&Shark) -> u32| sea.sharks.iter().map(|shark| u64::from(value(shark))).sum();
    let places = sum(|shark| u32::from(shark.row + shark.col));
    vec![
        sea.sharks.len() as u64,
        (sea.rows * sea.cols) as u64,
        sum(|shark| shark.speed),
        sum(|shark| shark.size),
        places,
    ]
}

pub fn smaller(sea: &Sea) -> impl Iterator<Item = Sea> {
    let fewer = cuts(&sea.sharks).map(|sharks| Sea { sharks, ..*sea });
    let cropped = lower(sea.rows, 2)
        .map(|rows| crop(sea, 0..rows, 0..sea.cols))
        .chain(lower(sea.cols, 2).map(|cols| crop(sea, 0..sea.rows, 0..cols)));
    // Starting later keeps a failure that needs the sharks to be where they are by then.
    let later = lower(sea.cols, 2).map(|cols| crop(sea, 0..sea.rows, sea.cols - cols..sea.cols));
    let thinner = (0..sea.rows)
        .map(|row| without_line(sea, true, row))
        .chain((0..sea.cols).map(|col| without_line(sea, false, col)));
    let whole = [squeezed(sea, true), squeezed(sea, false), slowed(sea), ranked(sea)];
    let each = (0..sea.sharks.len()).flat_map(move |at| {
        let shark = sea.sharks[at];
        let slower = lower(shark.speed as i32, 0).map(move |speed| Shark { speed: speed as u32, ..shark });
        let higher = lower(shark.row.into(), 0).map(move |row| Shark { row: row as u16, ..shark });
        let nearer = lower(shark.col.into(), 0).map(move |col| Shark { col: col as u16, ..shark });
        let lighter = lower(shark.size as i32, 1).map(move |size| Shark { size: size as u32, ..shark });
        slower.chain(higher).chain(nearer).chain(lighter).map(move |changed| {
            let mut sea = sea.clone();
            sea.sharks[at] = changed;
            sea
        })
    });
    fewer.chain(whole).chain(cropped).chain(later).chain(thinner.flatten()).chain(each)
}

fn crop(sea: &Sea, rows: std::ops::Range<i32>, cols: std::ops::Range<i32>) -> Sea {
    let inside = sea.sharks.iter().filter(|shark| rows.contains(&shark.cell().row) && cols.contains(&shark.cell().col));
    let sharks =
        inside.map(|shark| Shark { row: shark.row - rows.start as u16, col: shark.col - cols.start as u16, ..*shark });
    Sea { rows: rows.len() as i32, cols: cols.len() as i32, sharks: sharks.collect() }
}

/// Closes up an empty row or column.
fn without_line(sea: &Sea, row: bool, line: i32) -> Option<Sea> {
    let mut thinner = sea.clone();
    *(if row { &mut thinner.rows } else { &mut thinner.cols }) -= 1;
    for shark in &mut thinner.sharks {
        let at = if row { &mut shark.row } else { &mut shark.col };
        if i32::from(*at) == line {
            return None;
        }
        *at -= u16::from(i32::from(*at) > line);
    }
    Some(thinner)
}

/// Closes up all the empty rows, or all the empty columns.
fn squeezed(sea: &Sea, rows: bool) -> Sea {
    let lines: Vec<u16> =
        sea.sharks.iter().map(|shark| if rows { shark.row } else { shark.col }).sorted().dedup().collect();
    let mut squeezed = sea.clone();
    *(if rows { &mut squeezed.rows } else { &mut squeezed.cols }) = lines.len().max(2) as i32;
    for at in squeezed.sharks.iter_mut().map(|shark| if rows { &mut shark.row } else { &mut shark.col }) {
        *at = lines.partition_point(|line| line < at) as u16;
    }
    squeezed
}

fn slowed(sea: &Sea) -> Sea {
    let lap = |shark: &Shark| 2 * (if shark.is_vertical() { sea.rows } else { sea.cols } as u32 - 1);
    Sea { sharks: sea.sharks.iter().map(|shark| Shark { speed: shark.speed % lap(shark), ..*shark }).collect(), ..*sea }
}

/// The same order of sizes, from 1 up.
fn ranked(sea: &Sea) -> Sea {
    let mut sizes: Vec<u32> = sea.sharks.iter().map(|shark| shark.size).collect();
    sizes.sort_unstable();
    let rank = |shark: &Shark| sizes.partition_point(|&size| size <= shark.size) as u32;
    Sea { sharks: sea.sharks.iter().map(|shark| Shark { size: rank(shark), ..*shark }).collect(), ..*sea }
}
