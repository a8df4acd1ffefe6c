use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use clap::{Args, ValueEnum};
use serde::Serialize;
use xmlassay_conformance::FORMAT;
use xmlassay_driver::Selected;
use xmlassay_events::{Library, Mode, Namespaces, Profile, Route};
use xmlassay_host::Spec;
use xmlassay_report::text::{Align::Left, BOLD, NOTE, Table};
use xmlassay_shims::SHIMS;

use crate::{
    exit::Exit, hints::obstacle, options::ProcessorOptions, output::Output, stdout::stdout,
};

/// Show the processors, how to get those that are missing, and the routes of those that are named
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  xmlassay list\n  xmlassay list libxml2@build --format json")]
pub struct List {
    /// NAME[:MODE][@WHERE] [default: all]
    #[arg(value_name = "PROCESSOR")]
    processors: Vec<Spec>,

    #[arg(long, value_enum, default_value = "text")]
    format: Format,

    #[command(flatten)]
    options: ProcessorOptions,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Default, Serialize)]
struct Entry<'a> {
    name: String,
    language: &'a str,
    /// The parser under a binding or a fork.
    engine: Option<&'a str>,
    available: bool,
    modes: &'a [Mode],
    library: Option<&'a Library>,
    profile: Option<Profile>,
    settings: &'a [String],
    /// Those besides `main`.
    routes: &'a [Route],
    /// What is missing, and how to get it.
    missing: Option<String>,
}

impl<'a> Entry<'a> {
    fn of(found: &'a Selected) -> Self {
        let identity = &found.processor.identity;
        Self {
            name: found.spec.to_string(),
            language: &identity.language,
            engine: identity.engine.as_deref(),
            available: true,
            modes: &found.modes,
            library: Some(&identity.library),
            profile: Some(identity.profile),
            settings: &identity.settings,
            routes: &identity.routes,
            missing: None,
        }
    }
}

impl List {
    pub fn run(self) -> Result<Exit> {
        let selection = self.options.driver(Output::default())?.select(&self.processors)?;
        let mut entries: Vec<_> = selection.selected.iter().map(Entry::of).collect();
        // Only a list of all the shims skips any, and each then keeps its place.
        for (index, shim) in SHIMS.iter().enumerate() {
            if let Some((spec, error)) = selection.skipped.iter().find(|it| it.0.name == shim.name)
            {
                let (name, missing) = (shim.name.into(), Some(obstacle(spec, error)));
                entries.insert(
                    index,
                    Entry { name, language: shim.language, missing, ..Entry::default() },
                );
            }
        }

        let mut out = stdout();
        match self.format {
            Format::Text => {
                table(entries.into_iter()).write(&mut out)?;
                let named = selection.selected.iter().filter(|_| !self.processors.is_empty());
                for found in named.filter(|it| !it.processor.identity.routes.is_empty()) {
                    writeln!(out)?;
                    routes(found).write(&mut out)?;
                }
            }
            Format::Json => {
                let list = serde_json::json!({"format": FORMAT, "processors": entries});
                writeln!(out, "{list:#}")?;
            }
        }
        out.flush()?;
        Ok(Exit::Success)
    }
}

fn table<'a>(entries: impl Iterator<Item = Entry<'a>>) -> Table<4> {
    let mut table =
        Table::new(["Processor", "Language", "Version", "Claims"].map(|title| (title, Left)));
    for entry in entries {
        let plain = Style::new();
        table.row([
            (BOLD, entry.name),
            (plain, entry.language.into()),
            entry.library.map_or((NOTE, "missing".into()), |it| (plain, it.version.clone())),
            entry
                .profile
                .map_or((NOTE, entry.missing.unwrap_or_default()), |it| (plain, claims(it))),
        ]);
    }
    table
}

fn routes(found: &Selected) -> Table<2> {
    let title = format!("Route of {}", found.spec.name);
    let mut table = Table::new([(title.as_str(), Left), ("What it does", Left)]);
    table.row([
        (BOLD, Route::MAIN.into()),
        (Style::new(), "Gives the events that are ranked.".into()),
    ]);
    for Route { name, summary, .. } in &found.processor.identity.routes {
        table.row([(BOLD, name.clone()), (Style::new(), summary.clone())]);
    }
    table
}

fn claims(profile: Profile) -> String {
    let edition = format!("{}th edition", u32::from(profile.edition));
    let entities = match (profile.general_entities, profile.parameter_entities) {
        (true, true) => "external entities",
        (true, false) => "external general entities",
        (false, _) => "external parameter entities",
    };
    let each = [
        (true, edition.as_str()),
        (profile.xml11, "XML 1.1"),
        (profile.namespaces != Namespaces::Never, "namespaces"),
        (profile.general_entities || profile.parameter_entities, entities),
        (profile.validation, "validation"),
    ];
    each.iter()
        .filter(|(claimed, _)| *claimed)
        .map(|&(_, name)| name)
        .collect::<Vec<_>>()
        .join(", ")
}
