//! Reads the functions of an assembly listing, and finds the instructions that can lead to a return.

use std::collections::BTreeMap;

/// The instruction sets that the check knows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Machine {
    X86_64,
    S390x,
}

/// What an instruction does to the flow of control.
#[derive(Clone, Copy, PartialEq)]
enum Flow<'a> {
    Next,
    Call,
    TailCall,
    Return { always: bool },
    Jump { label: &'a str, always: bool },
    Trap,
}

impl Machine {
    fn flow<'a>(self, mnemonic: &str, operands: &'a str) -> Flow<'a> {
        let last = operands.rsplit([' ', ',']).next().unwrap_or_default();
        let always = matches!(mnemonic, "jmp" | "jmpq" | "j" | "jg" | "br");
        match (self, mnemonic) {
            _ if last.starts_with(".LBB") => Flow::Jump {
                label: last,
                always,
            },
            (Self::X86_64, "retq") => Flow::Return { always: true },
            (Self::X86_64, "callq") | (Self::S390x, "brasl" | "basr") => Flow::Call,
            (Self::X86_64, "ud2") => Flow::Trap,
            (Self::S390x, "j") if last.starts_with(".Ltmp") => Flow::Trap,
            // A branch, perhaps fused with a comparison, to the return address.
            (Self::S390x, _) if mnemonic.starts_with('b') && last == "%r14" => {
                Flow::Return { always }
            }
            (Self::S390x, _) if last == "0(%r14)" && mnemonic.contains('b') => {
                Flow::Return { always: false }
            }
            _ if always || mnemonic.starts_with('j') => Flow::TailCall,
            _ => Flow::Next,
        }
    }

    fn is_byte_swap(self, mnemonic: &str, operands: &str) -> bool {
        let prefixes: &[_] = match self {
            Self::X86_64 => &["bswap", "movbe"],
            Self::S390x => &["lrv", "strv", "vlbr", "vstbr"],
        };
        let rotates_two_bytes = matches!(mnemonic, "rolw" | "rorw") && operands.starts_with("$8,");
        rotates_two_bytes || prefixes.iter().any(|prefix| mnemonic.starts_with(prefix))
    }
}

/// What a function does on the way to a return. The ways to a panic are left out.
#[derive(Clone, Copy, Default)]
pub(crate) struct SuccessPath {
    pub(crate) instructions: usize,
    pub(crate) calls: usize,
    pub(crate) byte_swaps: usize,
    /// Branches that leave for a panic.
    pub(crate) checks: usize,
    /// Whether one of those panics is that of an index or a slice.
    pub(crate) checks_bounds: bool,
}

/// The success path of each function, by its symbol.
pub(crate) fn functions(listing: &str, machine: Machine) -> BTreeMap<&str, SuccessPath> {
    let mut functions = BTreeMap::new();
    let mut lines = listing.lines();
    while let Some(line) = lines.next() {
        if let Some(symbol) = line.strip_suffix(':').filter(|_| !line.starts_with('.')) {
            let body: Vec<_> = lines
                .by_ref()
                .take_while(|line| !line.starts_with(".Lfunc_end"))
                .collect();
            functions.insert(symbol, success_path(&body, machine));
        }
    }
    // The compiler keeps one of two identical functions, under both names.
    for (alias, symbol) in listing.lines().filter_map(|line| {
        let line = line.trim();
        line.split_once(" = ")
            .or_else(|| line.strip_prefix(".set ")?.split_once(", "))
    }) {
        if let Some(&path) = functions.get(symbol) {
            functions.insert(alias, path);
        }
    }
    functions
}

fn success_path(body: &[&str], machine: Machine) -> SuccessPath {
    let (mut labels, mut code) = (BTreeMap::new(), Vec::new());
    for line in body.iter().map(|line| line.trim()) {
        if let Some(label) = line.strip_suffix(':') {
            labels.insert(label, code.len());
        } else if !line.is_empty() && !line.starts_with(['.', '#']) {
            let (mnemonic, operands) = line.split_once('\t').unwrap_or((line, ""));
            code.push((
                machine.is_byte_swap(mnemonic, operands),
                machine.flow(mnemonic, operands),
            ));
        }
    }
    let successors = |index: usize| match code[index].1 {
        Flow::Return { always: true } | Flow::TailCall | Flow::Trap => vec![],
        Flow::Jump { label, always } if always => vec![labels[label]],
        Flow::Jump { label, .. } => vec![labels[label], index + 1],
        _ => vec![index + 1],
    };

    // The entry past the end stands for running off it, after a call that never returns.
    let mut returns = vec![false; code.len() + 1];
    while let Some(index) = (0..code.len()).rev().find(|&index| {
        !returns[index]
            && (matches!(code[index].1, Flow::Return { .. } | Flow::TailCall)
                || successors(index).into_iter().any(|next| returns[next]))
    }) {
        returns[index] = true;
    }

    let mut path = SuccessPath {
        checks_bounds: body.iter().any(|line| {
            ["panic_bounds_check", "slice_", "len_mismatch"]
                .iter()
                .any(|name| line.contains(name))
        }),
        ..SuccessPath::default()
    };
    for (index, &(is_byte_swap, flow)) in code.iter().enumerate() {
        if returns[index] {
            path.instructions += 1;
            path.calls += usize::from(matches!(flow, Flow::Call | Flow::TailCall));
            path.byte_swaps += usize::from(is_byte_swap);
            path.checks += usize::from(successors(index).into_iter().any(|next| !returns[next]));
        }
    }
    path
}
