//! Cuts a pattern into clusters that are too far apart to affect one another.

use super::disjoint_sets::DisjointSets;
use crate::life::Point;

/// Two cells this far apart share a neighbour.
const REACH: i64 = 2;

/// Each cell with the number of its cluster, in order of cluster and then of cell. Cells are in one cluster if the
/// envelope joins them. Both lists are in order, and the envelope holds the cells.
pub fn clustered(cells: &[Point], envelope: &[Point]) -> Vec<(usize, Point)> {
    let mut sets = DisjointSets::new(envelope.len());
    for columns_back in 0..=REACH {
        let mut first = 0;
        for (number, cell) in envelope.iter().enumerate() {
            let [top, bottom] = [-REACH, REACH].map(|rows| Point::new(cell.x - columns_back, cell.y + rows));
            while envelope[first] < top {
                first += 1;
            }
            for other in (first..number).take_while(|&other| envelope[other] <= bottom) {
                sets.merge(number, other);
            }
        }
    }
    let mut numbers = envelope.iter().enumerate();
    let mut clustered = Vec::with_capacity(cells.len());
    for cell in cells {
        let (number, _) = numbers.find(|&(_, other)| other == cell).expect("the envelope holds the cells");
        clustered.push((sets.root(number), *cell));
    }
    clustered.sort_by_key(|&(cluster, _)| cluster);
    clustered
}
