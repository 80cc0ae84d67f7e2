//! The scripts that complete our flags in a shell.

use std::collections::BTreeMap;
use std::iter;

use anyhow::Result;
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use crate::cli::Cli;

/// clap's script for `shell`, mended where it falls short.
pub fn script(shell: Shell) -> Result<String> {
    let mut command = Cli::command();
    command.build();
    command = without_stray_files(command);
    if shell == Shell::Zsh {
        command = command.mut_subcommand("stats", with_more_files);
    }
    // It is made in memory, because the generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "hangman", &mut script);
    let script = String::from_utf8(script)?;
    Ok(match shell {
        // With two colons, zsh would offer no flag after the files.
        Shell::Zsh => script.replace("'*::FILE:", "'*:FILE:"),
        Shell::Fish => mend_fish(&script),
        Shell::PowerShell => mend_powershell(&script, &command),
        _ => script,
    })
}

/// A shell offers files for any value that it is told nothing about.
fn without_stray_files(command: Command) -> Command {
    let told = |arg: Arg| match arg.get_value_hint() {
        ValueHint::Unknown if arg.get_action().takes_values() => arg.value_hint(ValueHint::Other),
        _ => arg,
    };
    command.mut_args(told).mut_subcommands(without_stray_files)
}

/// In zsh, clap completes one value of a flag, but any number of plain arguments.
/// So the later files of `--history` are described to it as those.
fn with_more_files(stats: Command) -> Command {
    stats.arg(
        Arg::new("FILE")
            .num_args(0..)
            .value_hint(ValueHint::FilePath),
    )
}

/// clap's script gives up if the line does not parse. But a flag that still lacks
/// its value never parses, and that is just when a value should be offered.
fn mend_fish(script: &str) -> String {
    script.replacen(
        "2>/dev/null\n    or return\n",
        "2>/dev/null\n    or return 0\n",
        1,
    )
}

/// clap's script knows only the names of flags, so this adds their values. Where there
/// are none PowerShell offers files, so free text is offered as it has been typed.
fn mend_powershell(script: &str, command: &Command) -> String {
    const LAST_STEP: &str = "    $completions.Where{";
    let commands = iter::once(command).chain(command.get_subcommands());
    let args = commands.flat_map(Command::get_arguments);
    let mut rows = BTreeMap::new();
    for arg in args.filter(|arg| arg.get_action().takes_values()) {
        let names = arg.get_possible_values();
        let names = Vec::from_iter(names.iter().map(|it| format!("'{}'", it.get_name())));
        let values = match arg.get_value_hint() {
            ValueHint::Other if names.is_empty() => r#"@("$wordToComplete ")"#.to_owned(),
            _ => format!("@({})", names.join(", ")),
        };
        let long = arg.get_long().map(|long| format!("--{long}"));
        for flag in long
            .into_iter()
            .chain(arg.get_short().map(|it| format!("-{it}")))
        {
            rows.entry(flag).or_insert(values.clone());
        }
    }
    let row = |(flag, values)| format!("        '{flag}' = {values}\n");
    let table: String = rows.into_iter().map(row).collect();
    let steps = format!(
        r#"    $values = @{{
{table}    }}
    $previous = "$($commandElements.Where{{ $_.Extent.EndOffset -lt $cursorPosition }}[-1])"
    if ($values.Contains($previous) -and $wordToComplete -notlike '-*') {{
        $completions = @($values[$previous].ForEach{{ [CompletionResult]::new($_) }})
    }}

{LAST_STEP}"#
    );
    script.replace(LAST_STEP, &steps)
}
