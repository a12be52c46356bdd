//! Run-length text such as `3#` and `2(dR)`, which boards and plans share.

const MOST_NESTING: usize = 16;

/// Why run-length text cannot be written out.
#[derive(Debug, PartialEq, Eq)]
pub enum RunLengthError {
    /// A count with nothing after it, or an unmatched bracket.
    Malformed,
    TooDeep,
    TooLong,
}

pub const TOO_DEEP: &str = "run-length groups are nested past the limit of 16";

/// Writes the runs out, refusing before the result would pass `most` characters.
pub fn expand(marks: impl Iterator<Item = char>, most: usize) -> Result<Vec<char>, RunLengthError> {
    let mut out: Vec<char> = Vec::new();
    let mut count: Option<usize> = None;
    let mut groups: Vec<(usize, usize)> = Vec::new();
    for mark in marks {
        let (from, times) = match mark {
            '0'..='9' => {
                count = Some(
                    count
                        .unwrap_or(0)
                        .saturating_mul(10)
                        .saturating_add(mark as usize - '0' as usize),
                );
                continue;
            }
            '(' if groups.len() == MOST_NESTING => return Err(RunLengthError::TooDeep),
            '(' => {
                groups.push((out.len(), count.take().unwrap_or(1)));
                continue;
            }
            ')' => groups
                .pop()
                .filter(|_| count.is_none())
                .ok_or(RunLengthError::Malformed)?,
            _ => {
                out.push(mark);
                (out.len() - 1, count.take().unwrap_or(1))
            }
        };
        let run = from..out.len();
        if times == 0 || run.is_empty() {
            return Err(RunLengthError::Malformed);
        }
        if run.len().saturating_mul(times).saturating_add(from) > most {
            return Err(RunLengthError::TooLong);
        }
        for _ in 1..times {
            out.extend_from_within(run.clone());
        }
    }
    if count.is_some() || !groups.is_empty() {
        Err(RunLengthError::Malformed)
    } else {
        Ok(out)
    }
}
