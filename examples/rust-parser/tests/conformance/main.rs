mod shim;

use std::env;

use xmlassay_driver::{Driver, GateRequest, Host, Settings, Spec, worker};
use xmlassay_shim_kit::Shim;

const SHIMS: &[Shim] = &[Shim::linked::<shim::TinyXml>()];

fn main() -> anyhow::Result<()> {
    if let Some(served) = worker::main(SHIMS, &Vec::from_iter(env::args_os())) {
        return served;
    }
    let driver = Driver::new(Host::new(env::current_exe()?, SHIMS), Settings::default())?;
    let request = GateRequest {
        baseline: Some("known.toml".into()),
        update_baseline: env::var_os("UPDATE_BASELINE").is_some(),
        ..GateRequest::default()
    };
    let gate = driver.gate(&Spec::named(SHIMS[0].name), &request)?;
    xmlassay_report::gate::explain(
        &mut anstream::stdout(),
        &gate.run,
        &gate.suite,
        &gate.baseline,
    )?;
    anyhow::ensure!(gate.standing.is_pass(), "the results are not as known.toml says");
    Ok(())
}
