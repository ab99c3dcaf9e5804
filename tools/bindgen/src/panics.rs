//! Takes the texts and places of panics out of the wasm, which saves 5 KB once it is compressed.
//!
//! Every check stays. One that fails calls the export `notePanic` and traps, and the package
//! then drops the instance. Only a nightly compiler can do this itself.

use walrus::{
    ConstExpr, DataKind, ExportItem, FunctionId, Module,
    ir::{Call, Instr, InstrSeq, Unreachable, Value, VisitorMut, dfs_pre_order_mut},
};

pub fn strip(module: &mut Module) -> Result<(), String> {
    let export = module.exports.iter().find(|export| export.name.starts_with("notePanic"));
    let Some(ExportItem::Function(note)) = export.map(|export| export.item) else {
        return Err("the wasm does not export notePanic".into());
    };
    let panics =
        module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    let mut redirect = Redirect { panics: panics.map(walrus::Function::id).collect(), note };
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut redirect, function, function.entry_block());
    }
    walrus::passes::gc::run(module);
    // With no panic left to read them, the places are dead data.
    if let Some(left) =
        module.funcs.iter().find(|function| redirect.panics.contains(&function.id()))
    {
        return Err(format!("{:?} is called in a way that this tool does not know", left.name));
    }
    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind {
            blank_locations(&mut data.value, base as usize);
        }
    }
    Ok(())
}

/// Whether a function of this name starts a panic, as `core::option::unwrap_failed` does.
fn is_panic(name: &str) -> bool {
    let path = name.split('<').next().unwrap_or(name);
    ["core::", "core["].iter().any(|root| path.starts_with(root))
        && ["::panicking::", "::panic_", "_fail"].iter().any(|part| path.contains(part))
}

struct Redirect {
    panics: Vec<FunctionId>,
    note: FunctionId,
}

impl VisitorMut for Redirect {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let is_call =
            |step: &Instr| matches!(step, Instr::Call(call) if self.panics.contains(&call.func));
        let Some(call) = block.instrs.iter().position(|(step, _)| is_call(step)) else { return };
        let place = block.instrs[call].1;
        block.instrs.truncate(call);
        block.instrs.push((Call { func: self.note }.into(), place));
        block.instrs.push((Unreachable {}.into(), place));
        // The straight code before the call only gathers the message.
        let last_kept = block.instrs[..call].iter().rposition(|(step, _)| !is_straight(step));
        block.instrs.drain(last_kept.map_or(0, |index| index + 1)..call);
    }
}

fn is_straight(step: &Instr) -> bool {
    use Instr::{Binop, Const, Load, LocalGet, LocalSet, LocalTee, Select, Store, Unop};
    matches!(
        step,
        Const(_)
            | LocalGet(_)
            | LocalSet(_)
            | LocalTee(_)
            | Load(_)
            | Store(_)
            | Unop(_)
            | Binop(_)
            | Select(_)
    )
}

/// Zeroes each `core::panic::Location` and its file's name, in data that is loaded at `base`.
///
/// One is four words: the address and the length of the name, a line and a column.
fn blank_locations(data: &mut [u8], base: usize) {
    let original = data.to_vec();
    for (index, record) in original.windows(16).enumerate().step_by(4) {
        let word = |at| u32::from_le_bytes(std::array::from_fn(|byte| record[at + byte])) as usize;
        let Some(start) = word(0).checked_sub(base) else { continue };
        let name = start..start.saturating_add(word(4));
        let is_file = |name: &[u8]| name.ends_with(b".rs") && name.iter().all(u8::is_ascii_graphic);
        if original.get(name.clone()).is_some_and(is_file) {
            data[name].fill(0);
            data[index..index + 16].fill(0);
        }
    }
}
