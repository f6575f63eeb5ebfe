//! Reads a count as people type it.

/// Reads `1000000`, `1 000 000`, `1,000,000`, `1.5e6` and `2^20`. It refuses a fraction, and text that may mean two
/// things, such as `1,5` or `1.000`.
pub fn read_count(text: &str) -> Option<u64> {
    if let Some((base, power)) = text.split_once('^') {
        return read_whole(base)?.checked_pow(power.trim().parse().ok()?);
    }
    let Some((digits, zeros)) = text.split_once(['e', 'E']) else { return read_whole(text) };
    let (whole, fraction) = digits.trim().split_once('.').unwrap_or((digits.trim(), ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = zeros.trim().parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    [whole, fraction].concat().parse::<u64>().ok()?.checked_mul(10u64.checked_pow(zeros)?)
}

/// Reads a generation, or a way forward or back from `now`, such as `+30` or `-30`. No way leads below 0.
pub fn read_generation(text: &str, now: u64) -> Option<u64> {
    let text = text.trim();
    if let Some(count) = text.strip_prefix('+') {
        now.checked_add(read_count(count)?)
    } else if let Some(count) = text.strip_prefix(['-', '−', '–']) {
        Some(now.saturating_sub(read_count(count)?))
    } else {
        read_count(text)
    }
}

/// Reads digits, which may stand in groups of three.
fn read_whole(text: &str) -> Option<u64> {
    let dots_group = text.matches('.').count() > 1;
    let is_gap = |symbol: char| {
        symbol.is_whitespace() || matches!(symbol, ',' | '_' | '\'') || (symbol == '.' && dots_group)
    };
    let groups: Vec<_> = text.trim().split(is_gap).collect();
    let is_grouped = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    (groups.len() == 1 || is_grouped).then(|| groups.concat().parse().ok())?
}
